import type { PGliteInterface as Database } from '@electric-sql/pglite';

export const TYPES_FILE = 'lib/gateways/supabase/database-types.ts';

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

/** The text of `TYPES_FILE`. */
export async function databaseTypes(database: Database) {
  const { rows: tables } = await database.query<{ name: string; columns: Column[] }>(TABLES);
  const { rows: functions } = await database.query<{ name: string; columns: Column[]; returns: string; many: boolean }>(
    FUNCTIONS,
  );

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

  return `// Generated from supabase/schemas by \`npm run db:migration\`.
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
}
