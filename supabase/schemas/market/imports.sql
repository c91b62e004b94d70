-- What each import says. market_snapshots and signed_leases hold the result, with one row where several imports have one.
create table public.market_rows (
  id bigint generated always as identity primary key,
  kind text not null check (kind in ('snapshots', 'leases')),
  -- Its snapshot_key or lease_key.
  key text not null,
  import_name text not null,
  -- Keyed by column. What is unknown has no key.
  data jsonb not null,
  is_sample boolean not null default false,
  imported_at timestamptz not null default now(),
  unique (kind, key, import_name)
);
create index market_rows_import on public.market_rows (kind, import_name);
alter table public.market_rows enable row level security;
grant select on public.market_rows to authenticated;
grant all on public.market_rows to service_role;
create policy "admins read" on public.market_rows for select to authenticated using ((select public.is_admin()));

-- Rewrites these snapshots or leases from what the imports say. One row leads, and the others fill its gaps.
-- A publisher revises its figures, so its newest row leads. A lease's first report does, and takes nothing from one
-- with another rent, since the mix would be a lease that nobody reported.
create function private.resolve_market_rows(wanted_kind text, keys text[]) returns void
language plpgsql as $$
declare
  target constant text := case wanted_kind when 'snapshots' then 'market_snapshots' else 'signed_leases' end;
  key_column constant text := case wanted_kind when 'snapshots' then 'snapshot_key' else 'lease_key' end;
begin
  execute format('delete from public.%I where %I in (select unnest($1))', target, key_column) using keys;
  execute format($query$
    with ranked as (
      select *, row_number() over in_order as place, count(*) over (partition by key) as imports,
        data -> 'rent_per_sq_ft' is not distinct from first_value(data -> 'rent_per_sq_ft') over in_order as agrees
      from public.market_rows
      where kind = $2 and key in (select unnest($1))
      window in_order as (partition by key order by case when kind = 'snapshots' then imported_at end desc, id)
    ), shared as (
      select ranked.key, jsonb_object_agg(field.key, field.value order by place desc) as data
      -- An area that has no page must not take the slug of another.
      from ranked, jsonb_each(case when data ? 'neighborhood' then '{"neighborhood_slug": null}' || data else data end) as field
      where imports > 1 and agrees
      group by 1
    )
    insert into public.%1$I
    select resolved.*
    from ranked left join shared using (key),
      jsonb_populate_record(null::public.%1$I, coalesce(shared.data, ranked.data) || jsonb_build_object(
        'id', gen_random_uuid(), 'import_name', import_name, 'is_sample', is_sample, 'imported_at', imported_at
      )) as resolved
    where place = 1
  $query$, target) using keys, wanted_kind;
end
$$;

-- Replaces what an import of this name brought before, whole or not at all.
-- The planner cannot know how many rows the sheet has, so it is kept from looping over them.
create function public.publish_market_import(kind text, sheet_name text, sheet_rows jsonb, max_removed_share numeric, as_sample boolean)
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '60s' set enable_nestloop = off as $$
#variable_conflict use_column
declare
  wanted_kind constant text := kind;
  result jsonb;
  gone text[];
  written text[];
begin
  perform private.lock_catalogue();

  with arriving as (
    select * from private.arriving_market_rows(sheet_rows)
  ), held as (
    select key, data from public.market_rows where kind = wanted_kind and import_name = sheet_name and is_sample = as_sample
  )
  select
    jsonb_build_object(
      'added', count(*) filter (where held.key is null),
      'changed', count(*) filter (where held.data <> arriving.data),
      'unchanged', count(*) filter (where held.data = arriving.data),
      'removed', count(*) filter (where arriving.key is null),
      'thinned', count(*) filter (where held.data <> arriving.data and not arriving.data ?& array(select jsonb_object_keys(held.data))),
      'heldBefore', count(held.key)
    ),
    coalesce(array_agg(held.key) filter (where arriving.key is null), '{}'),
    coalesce(array_agg(arriving.key) filter (where arriving.key is not null and held.data is distinct from arriving.data), '{}')
  into result, gone, written
  from arriving full join held on held.key = arriving.key;

  if cardinality(gone) + (result -> 'thinned')::integer > (result -> 'heldBefore')::integer * max_removed_share then
    return result || '{"published": false, "sampleCleared": false, "shared": []}';
  end if;
  result := result || jsonb_build_object(
    'published', true,
    'sampleCleared', case when as_sample then false else public.clear_sample_data() end
  );

  delete from public.market_rows where kind = wanted_kind and import_name = sheet_name and key in (select unnest(gone));
  insert into public.market_rows (kind, key, import_name, data, is_sample)
  select wanted_kind, key, sheet_name, data, as_sample from private.arriving_market_rows(sheet_rows) where key in (select unnest(written))
  on conflict (kind, key, import_name) do update set data = excluded.data, is_sample = excluded.is_sample, imported_at = now();
  perform private.resolve_market_rows(wanted_kind, gone || written);

  return result || jsonb_build_object('shared', private.shared_market_rows(wanted_kind, sheet_name));
end
$$;
grant execute on function public.publish_market_import to service_role;

create function private.arriving_market_rows(sheet_rows jsonb) returns table (key text, data jsonb)
language sql immutable as $$
  select distinct on (1) coalesce(sheet_row ->> 'snapshot_key', sheet_row ->> 'lease_key'), jsonb_strip_nulls(sheet_row)
  from jsonb_array_elements(sheet_rows) with ordinality as sheet (sheet_row, place)
  order by 1, place
$$;

-- The rows of an import that others have too, each with the figures that the other gives differently.
create function private.shared_market_rows(wanted_kind text, sheet_name text) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'key', own.key,
    'name', other.import_name,
    'isOwnShown', case wanted_kind when 'snapshots' then own.imported_at > other.imported_at else own.id < other.id end,
    'differences', (
      select coalesce(jsonb_object_agg(field.key, jsonb_build_array(field.value, other.data -> field.key)), '{}')
      from jsonb_each(own.data) as field
      where jsonb_typeof(field.value) = 'number' and field.value <> other.data -> field.key
    )
  )), '[]')
  from public.market_rows as own
  join public.market_rows as other on other.kind = own.kind and other.key = own.key and other.id <> own.id
  where own.kind = wanted_kind and own.import_name = sheet_name
$$;

-- Gives how many rows the import had, and how many of them stay because another import has them too.
create function public.remove_market_import(sheet_kind text, sheet_name text) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '60s' set enable_nestloop = off as $$
declare
  keys text[];
begin
  perform private.lock_catalogue();
  with removed as (
    delete from public.market_rows where kind = sheet_kind and import_name = sheet_name returning key
  )
  select coalesce(array_agg(key), '{}') into keys from removed;
  perform private.resolve_market_rows(sheet_kind, keys);
  return jsonb_build_object(
    'rowCount', cardinality(keys),
    'kept', (select count(distinct key) from public.market_rows where kind = sheet_kind and key in (select unnest(keys)))
  );
end
$$;
grant execute on function public.remove_market_import to service_role;

create function public.market_imports() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(imports order by "importedAt" desc, name), '[]')
  from (
    select kind, import_name as name, is_sample as "isSample", count(*) as "rowCount", max(imported_at) as "importedAt"
    from public.market_rows
    group by 1, 2, 3
  ) as imports
$$;
grant execute on function public.market_imports to authenticated, service_role;
