-- Nothing is open by default: each table enables row-level security and each grant is written out.
-- The `private` schema is not served by the API.
create schema if not exists private;
create schema if not exists extensions;
create extension if not exists pg_trgm with schema extensions;
revoke all on schema private from public;
grant usage on schema private to service_role;
alter default privileges revoke execute on functions from public;
alter default privileges in schema public revoke all on functions from anon, authenticated;
alter default privileges in schema public revoke all on tables from anon, authenticated;
alter default privileges in schema public revoke all on sequences from anon, authenticated;
alter default privileges in schema private grant execute on functions to service_role;

create function public.applied_migrations() returns text[]
language plpgsql stable security definer set search_path = '' as $$
begin
  return (select array_agg(version::text order by version) from supabase_migrations.schema_migrations);
end
$$;
grant execute on function public.applied_migrations to service_role;

create function private.new_york_date(moment timestamptz) returns date
language sql immutable as $$
  select (moment at time zone 'America/New_York')::date
$$;
