// Compares two databases by reading their catalogs. It shares nothing with the differ, whose work it checks.
// A table's columns may be in any order, since Postgres can only add one at the end.
import type { PGliteInterface as Database } from '@electric-sql/pglite';

const CATALOG = `
  with spaces as (
    select oid, nspname, nspacl, nspowner from pg_namespace where nspname !~ '^(pg_|information_schema)'
  ), relations as (
    select *, oid::regclass::text as name from pg_class where relnamespace in (select oid from spaces)
  ), functions as (
    select *, oid::regprocedure::text as name from pg_proc where pronamespace in (select oid from spaces)
  ), columns as (
    select name, attrelid, attname, attnum, atttypid, atttypmod, attnotnull, attidentity, attgenerated, attacl,
      attcollation, attstorage, attcompression, attstattarget, attoptions, relkind
    from pg_attribute join relations on relations.oid = attrelid
    where attnum > 0 and not attisdropped and relkind <> 'i'
  ), access (object, list) as (
    select 'schema ' || nspname, coalesce(nspacl, acldefault('n', nspowner)) from spaces
    union all
    select name, coalesce(relacl, acldefault(case relkind when 'S' then 's' else 'r' end::"char", relowner))
    from relations where relkind not in ('i', 'c')
    union all select name || '.' || attname, attacl from columns
    union all select name, coalesce(proacl, acldefault('f', proowner)) from functions
    union all select oid::regtype::text, typacl from pg_type where typnamespace in (select oid from spaces)
    union all select format('new objects (%s) in %s', defaclobjtype, defaclnamespace::regnamespace), defaclacl
    from pg_default_acl
  )
  select format('grant %s on %s to %s', lower(privilege_type), object, coalesce(nullif(grantee, 0)::regrole::text, 'public'))
    as object, is_grantable::text as definition
  from access, aclexplode(list)
  union all select 'schema ' || nspname, '' from spaces
  union all select 'role ' || rolname, row(rolcanlogin, rolbypassrls, rolconfig)::text from pg_roles
  union all select 'extension ' || extname, extnamespace::regnamespace::text from pg_extension
  union all select 'table ' || name, row(relkind, relpersistence, reloptions, relreplident, pg_get_viewdef(oid))::text
    from relations where relkind <> 'i'
  union all select 'row-level security on ' || name, relforcerowsecurity::text from relations where relrowsecurity
  union all select 'order of the columns of ' || name, string_agg(attname, ', ' order by attnum) from columns
    where relkind <> 'r' group by name
  union all select format('column %s.%s', name, attname), row(
      format_type(atttypid, atttypmod), attnotnull, attidentity, attgenerated, pg_get_expr(adbin, adrelid, true),
      attcollation::regcollation, attstorage, attcompression, attstattarget, attoptions
    )::text from columns left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
  union all select format('constraint %s on %s', conname, coalesce(nullif(conrelid, 0)::regclass::text, contypid::regtype::text)),
    pg_get_constraintdef(oid, true) from pg_constraint where connamespace in (select oid from spaces)
  union all select 'index ' || name, pg_get_indexdef(oid) from relations where relkind = 'i'
  union all select 'sequence ' || seqrelid::regclass,
    row(seqtypid::regtype, seqstart, seqincrement, seqmin, seqmax, seqcache, seqcycle)::text from pg_sequence
  union all select 'type ' || oid::regtype, row(
      format_type(typbasetype, typtypmod), typnotnull, typdefault,
      array(select enumlabel from pg_enum where enumtypid = pg_type.oid order by enumsortorder)
    )::text from pg_type where typtype in ('d', 'e', 'r') and typnamespace in (select oid from spaces)
  union all select 'function ' || name, case when prokind <> 'a' then pg_get_functiondef(oid) end from functions
  union all select format('trigger %s on %s', tgname, tgrelid::regclass), row(pg_get_triggerdef(oid), tgenabled)::text
    from pg_trigger where not tgisinternal
  union all select format('policy "%s" on %s.%s', policyname, schemaname, tablename),
    row(permissive, array(select unnest(roles) order by 1), cmd, qual, with_check)::text from pg_policies
  union all select 'statistics ' || stxname, pg_get_statisticsobjdef(oid) from pg_statistic_ext`;

async function catalogOf(database: Database) {
  const { rows } = await database.query<{ object: string; definition: string | null }>(CATALOG);
  return new Map(rows.map(({ object, definition }) => [object, definition]));
}

/** A line for each thing that is not the same in both. */
export async function differences(migrated: Database, declared: Database) {
  const [built, wanted] = [await catalogOf(migrated), await catalogOf(declared)];
  return [...new Set([...built.keys(), ...wanted.keys()])].sort().flatMap((object) => {
    if (!built.has(object)) return `Only in the schemas: ${object}`;
    if (!wanted.has(object)) return `Only in the migrations: ${object}`;
    return built.get(object) === wanted.get(object) ? [] : `Not the same: ${object}`;
  });
}
