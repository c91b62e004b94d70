// Where @supabase/lite 0.11.0 answers otherwise than the PostgREST of a Supabase project.
import { sql as statement, type Kysely } from 'kysely';
import type { Database, Sql } from './database';

export const SUPABASE_TIMEOUT = '8s';
const NOT_FILTERS = ['select', 'order', 'limit', 'offset', 'on_conflict', 'columns'];

/** The library keeps one filter for each operator on a column, and joins two `or` lists into one. */
export function refuseLostFilter({ pathname, searchParams }: URL) {
  if (!pathname.startsWith('/rest/')) return null;
  const seen = new Set<string>();
  for (const [column, filter] of searchParams) {
    if (NOT_FILTERS.includes(column) || column === 'and') continue;
    const place = /(^|\.)not\.(and|or)$/.test(column)
      ? 'not'
      : /(^|\.)or$/.test(column)
        ? column
        : `${column}=${/^(not\.i[ns](?=\.)|[^.]*)/.exec(filter)?.[0]}`;
    if (seen.has(place)) {
      const message = `The local backend would lose one of two filters of the form ${place}. Put both in one .or('and(...)').`;
      return Response.json({ code: 'PGRST100', message, details: null, hint: null }, { status: 400 });
    }
    seen.add(place);
  }
  return null;
}

type Caller = { auth?: { role?: string; uid?: string | null; jwt?: object | null }; storage?: { operation?: string } };
type Failure = Partial<Record<'code' | 'message' | 'detail' | 'hint', string>>;

/** The library reports these, a deadlock among them, with the code SUP. */
const UNNAMED_FAILURES = /^(08|40|57|P0|23514|23P01)/;

function keepCode(error: Failure) {
  const { code = '', message, detail, hint } = error;
  if (!UNNAMED_FAILURES.test(code)) return error;
  const status = /^(P0001|23)/.test(code) ? 400 : 500;
  // The form in which a function chooses its own reply.
  return {
    code: 'PGRST',
    message: JSON.stringify({ code, message, details: detail, hint }),
    detail: JSON.stringify({ status, headers: {} }),
  };
}

type Values = Record<string, unknown>;
type Query = { from?: string; values?: Values | Values[]; function?: string; args?: Values; httpMethod?: string };

/** A driver would send a list as a Postgres array, and text as if it were JSON already. */
async function jsonEncoder(sql: Sql) {
  const places = await sql<{ place: string }>(
    `select table_name || '.' || column_name as place from information_schema.columns
     where table_schema = 'public' and udt_name in ('json', 'jsonb')
     union select proname || '(' || name from pg_proc, unnest(proargtypes::oid[], proargnames) as argument (type, name)
     where pronamespace = 'public'::regnamespace and type = any (array['json', 'jsonb']::regtype[])`,
  );
  const isJson = new Set(places.map(({ place }) => place));
  return ({ from, values, function: called, args, httpMethod }: Query) => {
    const [prefix, rows] = called ? [`${called}(`, httpMethod === 'POST' ? args : undefined] : [`${from}.`, values];
    // The library decodes a column's text once, and an argument's not at all.
    const encode = (value: unknown) => JSON.stringify(called ? value : JSON.stringify(value));
    for (const row of [rows ?? []].flat())
      for (const [name, value] of Object.entries(row))
        if (value !== null && isJson.has(prefix + name)) row[name] = encode(value);
  };
}

/** Gives each request Supabase's limits on time, which PGlite ignores, and each failure its code. */
export async function answerAsPostgrest({ connection, sql }: Database) {
  // A function's own limit starts too late to count, so PostgREST sets it ahead of the call.
  const ownLimits = await sql<{ path: string; setting: string }>(
    `select '/rpc/' || proname as path, split_part(setting, '=', 2) as setting from pg_proc, unnest(proconfig) as setting
     where pronamespace = 'public'::regnamespace and setting like 'statement_timeout=%'`,
  );
  const limitOf = new Map(ownLimits.map(({ path, setting }) => [path, setting]));
  const encodeJson = await jsonEncoder(sql);
  const checkQuery = connection.onPostgrestAST.bind(connection);

  Object.assign(connection, {
    onPostgrestAST(query: Query & Parameters<typeof checkQuery>[0]) {
      encodeJson(query);
      return checkQuery(query);
    },
    // Skips the GRANT ALL that the first request would run, which undoes every revoke.
    rlsState: 'active',
    normalizeDbError: keepCode,
    // One statement, where the library sends up to eleven.
    async applyJwtSessionContext(transaction: Kysely<unknown>, { auth, storage }: Caller) {
      const role = auth?.role || 'anon';
      await statement`select set_config(key, value, true) from json_each_text(${JSON.stringify({
        role,
        'request.jwt.claim.role': role,
        'request.jwt.claim.sub': auth?.uid ?? '',
        'request.jwt.claims': auth?.jwt ? JSON.stringify(auth.jwt) : '',
        'storage.operation': storage?.operation ?? '',
        lock_timeout: SUPABASE_TIMEOUT,
        statement_timeout: SUPABASE_TIMEOUT,
      })}::text::json)`.execute(transaction);
    },
    async applyRpcRequestGucs(transaction: Kysely<unknown>, { path }: { path: string }) {
      const limit = limitOf.get(path);
      if (limit) await statement`select set_config('statement_timeout', ${limit}, true)`.execute(transaction);
    },
  });
}
