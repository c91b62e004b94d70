import type { PGliteInterface as Database } from '@electric-sql/pglite';

const FOLDER = 'lib/gateways/supabase';
const HEADING = '// Generated from supabase/schemas by `npm run db:migration`.';

type Column = {
  name: string;
  type: string;
  nullable?: boolean;
  optional: boolean;
  generated?: boolean;
  choices?: string | null;
};
type Table = { name: string; columns: Column[] };
type Routine = Table & { returns: string; many: boolean };

/** `choices` is the list of a check such as `status in ('new', 'won')`. */
const TABLES = String.raw`
  select relname as name, jsonb_agg(jsonb_build_object(
    'name', attname, 'type', format_type(atttypid, null), 'nullable', not attnotnull,
    'optional', atthasdef or not attnotnull, 'generated', attgenerated <> '' or attidentity = 'a',
    'choices', (
      select replace(min(substring(pg_get_constraintdef(oid, true) from '^CHECK \(\w+ = ANY \(ARRAY\[([^]]+)\]\)\)$')), '::text', '')
      from pg_constraint where conrelid = attrelid and conkey = array[attnum] and atttypid = 'text'::regtype
    )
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
      `${column.name}${isOptional(column) ? '?' : ''}: ${column.choices?.replaceAll("', '", "' | '") ?? typeOf(column.type)}${column.nullable ? ' | null' : ''}`,
  );
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'never';
}

function typesText(tables: Table[], functions: Routine[]) {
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

  return `export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];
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
}

function schemaOf(type: string): string {
  if (type.endsWith('[]')) return `z.array(${schemaOf(type.slice(0, -2))})`;
  return type === 'Json' ? 'json' : `z.${type}()`;
}

function rowsText(tables: Table[]) {
  const field = ({ name, type, choices, nullable }: Column) =>
    `${name}: ${choices ? `z.enum([${choices}])` : schemaOf(typeOf(type))}${nullable ? '.nullable()' : ''}`;
  return `const json = z.custom<Json>();

/** For a table's row that a function gives inside JSON. */
export const rowSchemas = {
${tables.map(({ name, columns }) => `  ${name}: () => z.object({ ${columns.map(field).join(', ')} }),`).join('\n')}
};
`;
}

/** The text of each generated file, by its path. */
export async function databaseTypes(database: Database) {
  const { rows: tables } = await database.query<Table>(TABLES);
  const { rows: functions } = await database.query<Routine>(FUNCTIONS);
  const parts = [`${HEADING}\nimport { z } from 'zod';\n`, typesText(tables, functions), rowsText(tables)];
  return { [`${FOLDER}/database-types.ts`]: parts.join('\n') };
}
