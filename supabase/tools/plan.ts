// Finds the steps from one database to another with pg-delta, and makes them fit to read and to run anywhere.
import type { PGliteInterface as Database } from '@electric-sql/pglite';
import type { StableId } from '@supabase/pg-delta/core';
import { extract } from '@supabase/pg-delta/extract';
import { plan, type Action } from '@supabase/pg-delta/plan';
import { formatSqlStatements } from '@supabase/pg-delta/sql-format';
import type { Statement } from './statements';

export type Step = Statement & { losesData?: boolean };

const FILE = 'The new migration';
/** Who owns everything in PGlite. A site's owner may have another name, and needs no grants. */
const OWNER = 'postgres';
const EVERY_PRIVILEGE = 'DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE';

/** Postgres's default spelling of `a between 1 and 2 and b` is read back as another expression, and would never match. */
const withPlainExpressions = (query: string) =>
  query.replace(/(pg_get_constraintdef\([\w.]+|pg_get_expr\([\w.]*adbin, [\w.]+)\)/g, '$1, true)');

async function factsOf(database: Database) {
  const client = { query: (query: string) => database.query(withPlainExpressions(query)), release() {} };
  // Of a pool, the library uses no more than this.
  const pool: unknown = { connect: async () => client };
  return (await extract(pool as Parameters<typeof extract>[0])).factBase;
}

function nameOf(id?: StableId) {
  if (!id || !('schema' in id) || !('name' in id)) return '';
  return `${id.kind} ${[id.schema, ...('table' in id ? [id.table] : []), id.name].join('.')}`;
}

/** PostgreSQL 15 knows no MAINTAIN. Grants to the owner are left out. */
function portable(sql: string) {
  if (!/^(GRANT|REVOKE) /.test(sql)) return sql;
  if (sql.endsWith(` TO "${OWNER}"`) || sql.endsWith(` FROM "${OWNER}"`)) return '';
  return sql.replace(EVERY_PRIVILEGE, 'ALL').replace(/MAINTAIN, |, MAINTAIN|"postgres", |, "postgres"/g, '');
}

function readable(sql: string, keywords: Set<string>) {
  const style = { keywordCase: 'lower', maxWidth: 120, alignColumns: false, alignKeyValues: false } as const;
  const [formatted = sql] = formatSqlStatements([sql], style);
  if (/^create or replace /.test(formatted)) return formatted;
  return formatted.replace(/'[^']*'|"[^"]*"/g, (token) => {
    const name = /^"([a-z_][a-z\d_]*)"$/.exec(token)?.[1];
    return name && !keywords.has(name) ? name : token;
  });
}

async function column(database: Database, query: string, parameters: unknown[] = []) {
  return (await database.query<[string]>(query, parameters, { rowMode: 'array' })).rows.map(([value]) => value);
}

const KEYWORDS = `select word from pg_get_keywords() where catcode <> 'U'`;

const GENERATED_COLUMNS = `
  select format('column %s.%s.%s', table_schema, table_name, column_name)
  from information_schema.columns where is_generated = 'ALWAYS'`;

/** Postgres keeps the values that a function gave to an index or a generated column, even when the function changes. */
const RECOMPUTATIONS = `
  with users as (
    select classid, objid from pg_depend join pg_proc on refclassid = 'pg_proc'::regclass and refobjid = pg_proc.oid
    where format('function %s.%s', pronamespace::regnamespace, proname) = any ($1)
  )
  select 'reindex index ' || (pg_identify_object(classid, objid, 0)).identity
  from users join pg_index on classid = 'pg_class'::regclass and indexrelid = objid
  union
  select format('update %s set %2$I = %2$I', (pg_identify_object('pg_class'::regclass, adrelid, 0)).identity, min(attname))
  from users join pg_attrdef on classid = 'pg_attrdef'::regclass and pg_attrdef.oid = objid
  join pg_depend as input using (classid, objid)
  join pg_attribute on (attrelid, attnum) = (input.refobjid, input.refobjsubid) and attnum <> adnum
  group by adrelid, adnum
  order by 1`;

export async function planSteps(migrated: Database, declared: Database, schemas: Statement[]): Promise<Step[]> {
  const { actions, deltas } = plan(await factsOf(migrated), await factsOf(declared), {
    renames: 'off',
    scope: 'database',
    defaultOwner: OWNER,
    assumedRoles: [OWNER, 'anon', 'authenticated', 'service_role'],
  });
  const keywords = new Set(await column(declared, KEYWORDS));
  const [wasGenerated, isGenerated] = [
    await column(migrated, GENERATED_COLUMNS),
    await column(declared, GENERATED_COLUMNS),
  ];
  const changed = deltas.flatMap((delta) => (delta.verb === 'set' ? nameOf(delta.id) : []));

  /** What the author wrote reads better than what Postgres makes of it. Overloads share a name, so they have none. */
  function authored({ sql, produces, consumes }: Action) {
    if (!sql.startsWith('CREATE ')) return;
    const [only, ...others] = schemas.filter(({ creates }) => creates === nameOf(produces[0] ?? consumes[0]));
    if (others.length === 0) return only?.text.replace(/^create\s+function/i, 'create or replace function');
  }

  const wholeTables = actions.filter(authored).map(({ produces }) => nameOf(produces[0]));
  const isInWholeTable = ({ sql, produces: [part] }: Action) =>
    sql.startsWith('ALTER TABLE') &&
    !!part &&
    'table' in part &&
    wholeTables.includes(`table ${part.schema}.${part.table}`);

  function losesData({ sql, dataLoss, destroys: [target] }: Action) {
    if (wasGenerated.includes(nameOf(target)) && isGenerated.includes(nameOf(target))) return false;
    return dataLoss === 'destructive' || /^ALTER TABLE \S+ ALTER COLUMN \S+ TYPE |^DROP SEQUENCE /.test(sql);
  }

  const steps = actions
    .filter((action) => portable(action.sql) && !isInWholeTable(action))
    .map((action) => ({
      file: FILE,
      text: authored(action) ?? readable(portable(action.sql), keywords),
      losesData: losesData(action),
    }));
  const recomputations = await column(declared, RECOMPUTATIONS, [changed]);
  return [...steps, ...recomputations.map((text) => ({ file: FILE, text }))];
}
