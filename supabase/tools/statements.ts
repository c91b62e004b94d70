import fs from 'node:fs';
import path from 'node:path';
import type { PGliteInterface as Database } from '@electric-sql/pglite';
import { parse, type Node, type ParseResult, type RangeVar } from 'libpg-query';

const SCHEMAS = 'supabase/schemas';
/** Its default privileges apply to what is made after it, so it goes first. */
const SETUP = 'setup.sql';

/** `creates` is a kind and a path, such as `policy public.photos.admins read`. */
export type Statement = { file: string; text: string; creates?: string };

export const failIn = (file: string) => (error: Error) => {
  throw new Error(`${file}: ${error.message}`);
};

function objectOf(node: Node) {
  const named = (table?: RangeVar) => `${table?.schemaname}.${table?.relname}`;
  if ('CreateStmt' in node) return `table ${named(node.CreateStmt.relation)}`;
  if ('IndexStmt' in node) return `index ${node.IndexStmt.relation?.schemaname}.${node.IndexStmt.idxname}`;
  if ('CreateTrigStmt' in node) return `trigger ${named(node.CreateTrigStmt.relation)}.${node.CreateTrigStmt.trigname}`;
  if ('CreatePolicyStmt' in node)
    return `policy ${named(node.CreatePolicyStmt.table)}.${node.CreatePolicyStmt.policy_name}`;
  if ('CreateFunctionStmt' in node)
    return `function ${node.CreateFunctionStmt.funcname?.map((part) => 'String' in part && part.String.sval).join('.')}`;
}

async function statementsIn(file: string): Promise<Statement[]> {
  const bytes = Buffer.from(`${fs.readFileSync(file, 'utf8')}\n;`);
  const { stmts = [] }: ParseResult = await parse(bytes.toString()).catch(failIn(file));
  return stmts.map(({ stmt, stmt_location: start = 0, stmt_len: length = 0 }) => {
    if (Object.keys(stmt ?? {}).some((kind) => /^(Insert|Update|Delete|Merge|Select)Stmt$/.test(kind)))
      throw new Error(`${file} has a step that changes data, which no site would run. Move it to a migration.`);
    const text = bytes.toString('utf8', start, start + length).replace(/^\s*(--.*\n\s*)*/, '');
    return { file, text, creates: stmt && objectOf(stmt) };
  });
}

export async function readSchemas() {
  const names = fs.readdirSync(SCHEMAS, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.sql'));
  const ordered = new Set([SETUP, ...names.sort()]);
  return (await Promise.all([...ordered].map((name) => statementsIn(path.join(SCHEMAS, name))))).flat();
}

/** A statement that fails is tried again after the others, since it may need one of them. Gives the order that worked. */
export async function runInWorkingOrder<Step extends Statement>(database: Database, steps: Step[]) {
  const done: Step[] = [];
  for (let waiting = steps; waiting.length > 0;) {
    const failures = new Map<Step, string>();
    for (const step of waiting)
      await database.exec(step.text).then(
        () => done.push(step),
        (error: Error) => failures.set(step, `${step.file}: ${error.message}\n    in: ${step.text.split('\n')[0]}`),
      );
    if (failures.size === waiting.length) throw new Error(causesFirst([...failures.values()]).join('\n'));
    waiting = [...failures.keys()];
  }
  return done;
}

/** One mistake in a table fails everything that names the table. */
function causesFirst(failures: string[]) {
  const isEffect = (failure: string) => /: (relation|type|could not find a function named) "/.test(failure);
  return failures.toSorted((a, b) => Number(isEffect(a)) - Number(isEffect(b))).slice(0, 12);
}
