-- The keys that encrypt what is private. The database never sees one: the site seals the whole ring once for each
-- secret and recovery phrase that may open it. A ring that is not current is one that this site could not open.
create table public.keyrings (
  id text primary key,
  is_current boolean not null,
  key_ids text[] not null,
  copies text[] not null,
  version integer not null default 1
);
create unique index keyrings_one_current on public.keyrings (is_current) where is_current;
alter table public.keyrings enable row level security;
grant all on public.keyrings to service_role;
create policy "server only" on public.keyrings for all to service_role using (true);

-- What is encrypted with one of these keys, or with none of them. Whatever else is sealed must be counted here.
create function public.count_sealed(key_ids text[], is_under boolean) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'identities', (
      select count(*) from public.application_identities where (split_part(sealed, ':', 1) = any (key_ids)) = is_under
    ),
    'documents', (
      select count(*) from public.application_documents where key_id is not null and (key_id = any (key_ids)) = is_under
    ) + (select count(*) from public.message_attachments where (key_id = any (key_ids)) = is_under),
    'secrets', (select count(*) from public.secrets where (split_part(sealed, ':', 1) = any (key_ids)) = is_under and sealed is not null)
  )
$$;
grant execute on function public.count_sealed to service_role;

-- Data format 1 named no key, and derived it from the site's secret. The newest come first.
create function public.format_one_identities() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'owner', coalesce(idempotency_key::text, ''), 'sealed', sealed) order by created_at desc
  ), '[]')
  from public.application_identities join public.applications on id = application_id
  where strpos(sealed, ':') = 0
$$;
grant execute on function public.format_one_identities to service_role;
