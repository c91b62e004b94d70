// Calls functions inside the database, as a signed-in account, with the ids of real rows. Every call is undone.

const ATTEMPT = [
  'create schema probe',
  `create function probe.writes() returns numeric language sql as $$
    select sum(pg_stat_get_xact_tuples_inserted(oid) + pg_stat_get_xact_tuples_updated(oid) + pg_stat_get_xact_tuples_deleted(oid))
    from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r' $$`,
  `create function probe.attempt(call text, claims jsonb) returns jsonb language plpgsql as $$
  declare
    before constant numeric := probe.writes();
    answer jsonb;
  begin
    perform set_config('request.jwt.claims', claims::text, true), set_config('request.jwt.claim.sub', claims ->> 'sub', true);
    set local role authenticated;
    execute call into answer;
    raise sqlstate 'UNDO0';
  exception
    when sqlstate 'UNDO0' then return jsonb_build_object('call', call, 'answer', answer, 'wrote', probe.writes() > before);
    when others then return jsonb_build_object('call', call, 'code', sqlstate, 'message', sqlerrm);
  end $$`,
];

const BY_TYPE = {
  boolean: [true, false],
  integer: [10],
  jsonb: ['{}'],
  text: [''],
  'text[]': ['{}'],
  date: ['2020-01-01'],
};

const literal = (value) => (value === null ? 'null' : `'${String(value).replaceAll("'", "''")}'`);
const product = (lists) =>
  lists.reduce((all, list) => all.flatMap((start) => list.map((item) => [...start, item])), [[]]);

/** Whether an answer tells nothing: no text, no count and no yes. */
export const isBlank = (value) => (value && typeof value === 'object' ? Object.values(value).every(isBlank) : !value);

/** `byName` has the values to try for an argument's name and type, where those of its type would find nothing. */
export async function functionProbe(sql, ids, byName) {
  for (const statement of ATTEMPT) await sql(statement);
  const functions = await sql(`
    select proname as name, prosecdef as is_definer, pronargs - pronargdefaults as required, prorettype = 'void'::regtype as is_void, coalesce(to_jsonb(proargnames[:pronargs]), '[]') as names,
      to_jsonb(array(select format_type(type, null) from unnest(proargtypes) as type)) as types
    from pg_proc where pronamespace = 'public'::regnamespace`);

  /** With each id in turn. An id that may be left out also is. */
  function callsOf(wanted) {
    const { name, is_void, names, types, required } = functions.find(({ name }) => name === wanted);
    const valuesOf = (type, index, id) =>
      byName[`${names[index]} ${type}`] ??
      { ...BY_TYPE, uuid: index < required ? [id] : [id, null], 'uuid[]': [`{${ids}}`] }[type] ?? [null];
    const calls = ids.flatMap((id) =>
      product(types.map((type, index) => valuesOf(type, index, id).map((value) => `${literal(value)}::${type}`))),
    );
    const answer = is_void ? 'null::jsonb' : 'jsonb_agg(answer)';
    return [...new Set(calls.map((values) => `select ${answer} from public.${name}(${values}) as answer`))];
  }

  async function attempt(client, calls) {
    const token = (await client.auth.getSession()).data.session.access_token;
    const claims = Buffer.from(token.split('.')[1], 'base64url').toString();
    const rows = await sql(
      'select probe.attempt(call, $2::text::jsonb) as outcome from jsonb_array_elements_text($1::text::jsonb) as call',
      [JSON.stringify(calls), claims],
    );
    return rows.map(({ outcome }) => outcome);
  }
  return { callsOf, attempt, runsAsOwner: (wanted) => functions.find(({ name }) => name === wanted).is_definer };
}
