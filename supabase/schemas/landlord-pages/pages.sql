-- A landlord's public page. `name` and `about` are what visitors read, and a reviewed landlord's words wait beside them.
create table public.landlord_pages (
  landlord_id uuid primary key references public.landlords on delete cascade,
  is_on boolean not null default false,
  slug text unique,
  former_slugs text[] not null default '{}',
  name text,
  about text,
  -- {name, about, slug}. It waits for the operator, unless `declined_note` says why it was not taken.
  proposal jsonb,
  proposed_at timestamptz not null default now(),
  declined_note text,
  version integer not null default 1,
  updated_at timestamptz not null default now(),
  is_public boolean not null generated always as (is_on and name is not null) stored,
  is_waiting boolean not null generated always as (is_on and proposal is not null and declined_note is null) stored
);
create index landlord_pages_former_slugs on public.landlord_pages using gin (former_slugs);
alter table public.landlord_pages enable row level security;
grant select on public.landlord_pages to authenticated;
grant all on public.landlord_pages to service_role;
create policy "admins read" on public.landlord_pages for select to authenticated using ((select public.is_admin()));
create policy "members read their own" on public.landlord_pages for select to authenticated
  using (landlord_id = (select public.my_landlord()));
create trigger next_version before update on public.landlord_pages for each row execute function private.next_version();

-- Listings' pages link here, and a source that changes hands changes whose page its spaces are on.
create trigger bump_on_change after update on public.landlord_pages
  for each row when ((old.is_public or new.is_public) and (old.is_public, old.name, old.about) is distinct from (new.is_public, new.name, new.about))
  execute function private.bump_content_version('listings');
create trigger bump_on_delete after delete on public.landlord_pages
  for each row when (old.is_public) execute function private.bump_content_version('listings');
create trigger bump_landlord_pages after update of landlord_id on public.sources
  for each row when (old.landlord_id is distinct from new.landlord_id)
  execute function private.bump_content_version('listings');

-- The current slug for a slug or a former one. Null when there is no such page.
create function public.landlord_slug(reference text) returns text
language sql stable security definer set search_path = '' as $$
  select slug from public.landlord_pages where is_public and (slug = reference or former_slugs @> array[reference])
$$;
grant execute on function public.landlord_slug to anon, authenticated, service_role;

create function private.landlord_link(listing uuid) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_build_object('slug', slug, 'name', name) from public.landlord_pages
    where is_public and landlord_id = (select private.landlord_of(listing))
  );
end
$$;

create function public.landlord_page(page_slug text, skip integer, take integer) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page public.landlord_pages;
begin
  select * into page from public.landlord_pages where slug = page_slug and is_public;
  if not found then
    return null;
  end if;
  return (
    with offered as materialized (
      select id, status, has_photo, address, unit from private.shown_listings()
      where id in (select private.listings_of(page.landlord_id)) and is_public and status <> 'leased'
    )
    select json_build_object(
      'slug', page.slug, 'name', page.name, 'about', page.about,
      'isSample', (select is_sample from public.landlords where id = page.landlord_id),
      'replyTime', public.reply_time(page.landlord_id),
      'total', (select count(*) from offered),
      'listings', private.listings_json(array(
        select id from offered order by status <> 'available', not has_photo, address, unit, id
        offset greatest(skip, 0) limit least(greatest(take, 0), 100)
      ))
    )
  );
end
$$;
grant execute on function public.landlord_page to anon, authenticated, service_role;

create function public.landlord_sitemap_entries() returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_array(slug, greatest(updated_at, (
    select max(updated_at) from private.shown_listings() where id in (select private.listings_of(landlord_id)) and is_public
  ))) order by slug), '[]')
  from public.landlord_pages where is_public
$$;
grant execute on function public.landlord_sitemap_entries to anon, authenticated, service_role;
