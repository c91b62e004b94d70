// A search is one call of a function. The library spends six statements on it, and parses the JSON only to write it again.
import { SUPABASE_TIMEOUT } from './as-postgrest';
import type { Database } from './database';

type Argument = { name: string; quoted: string; type: string; isOptional: boolean };

/** Those that only read and give one JSON value, with nothing about them that takes the library's care. */
const PLAIN_READS = `
  select proname as name, (
    select coalesce(json_agg(json_build_object(
      'name', name, 'quoted', quote_ident(name), 'type', format_type(type, null), 'isOptional', place > pronargs - pronargdefaults
    )), '[]')
    from unnest(proargtypes::oid[], proargnames) with ordinality as argument (type, name, place)
  ) as takes
  from pg_proc as called
  where pronamespace = 'public'::regnamespace and provolatile <> 'v' and not proretset and proargmodes is null
    and prorettype = any (array['json', 'jsonb']::regtype[]) and proname = quote_ident(proname)
    and not exists (select from unnest(proconfig) as setting where setting like 'statement_timeout=%')
    and not exists (select from pg_proc where proname = called.proname and pronamespace = called.pronamespace and oid <> called.oid)`;

// Statements that are sent together are one transaction, which these end with.
const AS_VISITOR = `set local role anon; set local transaction_read_only = on;
  set local request.jwt.claim.role = 'anon'; set local request.jwt.claims = '{"role": "anon"}';
  set local lock_timeout = '${SUPABASE_TIMEOUT}'; set local statement_timeout = '${SUPABASE_TIMEOUT}';`;

/** Out of time, or a lock not given. A second try would take as long again. */
const SLOW_FAILURES = /^(57014|55P03)$/;
const AS_JSON = { 'content-type': 'application/json; charset=utf-8' };

const literal = (text: string) => `E'${text.replace(/['\\]/g, '$&$&')}'`;

function namesIn(body: string) {
  try {
    const values: unknown = JSON.parse(body);
    return values?.constructor === Object ? Object.keys(values) : null;
  } catch {
    return null;
  }
}

function callOf(name: string, takes: Argument[], body: string) {
  const names = namesIn(body);
  const given = takes.filter((argument) => names?.includes(argument.name));
  if (given.length !== names?.length || takes.some((each) => !each.isOptional && !given.includes(each))) return null;
  const passed = given.map(({ quoted }) => `${quoted} => given.${quoted}`);
  const columns = given.map(({ quoted, type }) => `${quoted} ${type}`);
  const from = given.length > 0 ? `from json_to_record(${literal(body)}) as given (${columns.join()})` : '';
  return `select public.${name}(${passed.join()})::text as value ${from}`;
}

/**
 * Answers a visitor's call of a reading function in one trip to the database. It gives null for any other request, and
 * for one that fails, which the library then runs and words the refusal of.
 */
export async function visitorReads({ sql, lastValueOf }: Database, publishableKey: string) {
  const reads = await sql<{ name: string; takes: Argument[] }>(PLAIN_READS);
  const readAt = new Map(reads.map((read) => [`/rest/v1/rpc/${read.name}`, read]));
  const usual = Object.entries({
    authorization: `Bearer ${publishableKey}`,
    accept: '*/*',
    'content-profile': 'public',
    prefer: '',
  });

  return async function answer({ pathname, search }: URL, { method, headers }: Request, body: Buffer | null) {
    const read = readAt.get(pathname);
    if (!read || !body || method !== 'POST' || search || headers.get('apikey') !== publishableKey) return null;
    if (usual.some(([name, value]) => (headers.get(name) ?? value) !== value)) return null;
    const call = callOf(read.name, read.takes, body.toString());
    if (!call) return null;
    try {
      return new Response((await lastValueOf(AS_VISITOR + call)) ?? 'null', { headers: AS_JSON });
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (!SLOW_FAILURES.test(code)) return null;
      return Response.json({ code, message, details: null, hint: null }, { status: 500 });
    }
  };
}
