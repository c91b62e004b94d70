// Writes the database's TypeScript types from a freshly migrated embedded backend.
// `--check DATA_DIR` compares them with that folder's database instead.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';

const OUTPUT = 'lib/gateways/supabase/database-types.ts';

type Column = { name: string; type: string; nullable?: boolean; optional: boolean; generated?: boolean };

const TABLES = `
  select relname as name, jsonb_agg(jsonb_build_object(
    'name', attname, 'type', format_type(atttypid, null), 'nullable', not attnotnull,
    'optional', atthasdef or not attnotnull, 'generated', attgenerated <> '' or attidentity = 'a'
  ) order by attnum) as columns
  from pg_class join pg_attribute on attrelid = pg_class.oid
  where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
  group by relname order by relname`;

const FUNCTIONS = `
  select proname as name, format_type(prorettype, null) as returns, proretset as many, (
    select coalesce(jsonb_agg(jsonb_build_object(
      'name', proargnames[place], 'type', format_type(type, null), 'optional', place > pronargs - pronargdefaults
    ) order by place), '[]')
    from unnest(proargtypes) with ordinality as argument (type, place)
  ) as columns
  from pg_proc where pronamespace = 'public'::regnamespace order by proname`;

function typeOf(sqlType: string): string {
  if (sqlType.endsWith('[]')) return `${typeOf(sqlType.slice(0, -2))}[]`;
  if (/^(smallint|integer|bigint|numeric|double precision)$/.test(sqlType)) return 'number';
  if (/^(text|uuid|date|int8multirange|timestamp with time zone)$/.test(sqlType)) return 'string';
  return { boolean: 'boolean', json: 'Json', jsonb: 'Json', void: 'undefined' }[sqlType] ?? `Row<'${sqlType}'>`;
}

function shape(columns: Column[], isOptional: (column: Column) => boolean) {
  const fields = columns.map(
    (column) =>
      `${column.name}${isOptional(column) ? '?' : ''}: ${typeOf(column.type)}${column.nullable ? ' | null' : ''}`,
  );
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'never';
}

const checkedDir = process.argv[2] === '--check' ? process.argv[3] : undefined;
const dataDir = checkedDir ?? fs.mkdtempSync(path.join(os.tmpdir(), 'nyc-lofts-types-'));
const backend = await joinBackend(process.cwd(), dataDir);
const tables = await runSql<{ name: string; columns: Column[] }>(backend.env, TABLES);
const functions = await runSql<{ name: string; columns: Column[]; returns: string; many: boolean }>(
  backend.env,
  FUNCTIONS,
);
await backend.leave();
if (!checkedDir) fs.rmSync(dataDir, { recursive: true });

const tableTypes = tables.map(({ name, columns }) => {
  const writable = columns.filter((column) => !column.generated);
  return `      ${name}: {
        Row: ${shape(columns, () => false)};
        Insert: ${shape(writable, (column) => column.optional)};
        Update: Partial<Database['public']['Tables']['${name}']['Insert']>;
        Relationships: [];
      };`;
});
const functionTypes = functions.map(
  ({ name, columns, returns, many }) =>
    `      ${name}: { Args: ${shape(columns, (column) => column.optional)}; Returns: ${typeOf(returns)}${many ? '[]' : ''} };`,
);

const source = `// Generated from the migrations by \`npm run db:types\`.
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];
export type Row<Table extends keyof Database['public']['Tables']> = Database['public']['Tables'][Table]['Row'];

export type Database = {
  public: {
    Tables: {
${tableTypes.join('\n')}
    };
    Views: Record<never, never>;
    Functions: {
${functionTypes.join('\n')}
    };
  };
};
`;

if (!checkedDir) fs.writeFileSync(OUTPUT, source);
else if (fs.readFileSync(OUTPUT, 'utf8') !== source)
  throw new Error(`${OUTPUT} is out of date: run \`npm run db:types\`.`);
