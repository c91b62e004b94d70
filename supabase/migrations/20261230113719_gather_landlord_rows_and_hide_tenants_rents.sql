create or replace function public.gather_landlord_rows(source uuid, streets text[]) returns void
language plpgsql set search_path = '' as $$
declare
  givers uuid[];
begin
  perform private.lock_catalogue();
  with moving as (
    select distinct on (listing_id) source_id, row_key, row_number() over (order by source_id, position) as place
    from public.source_rows as known join public.sources on id = source_id
    where landlord_email = (select landlord_email from public.sources where id = source) and url is null and removed_at is null
      and is_listed and split_part(building_key, '|', 1) in (select unnest(streets))
      and not exists (select from public.source_rows where source_id = source and listing_id = known.listing_id)
    order by listing_id, changed_at desc
  ), moved as (
    -- Two files may use one id for different spaces.
    update public.source_rows as known set source_id = source, row_key = 'id:' || listing_id,
      position = place + (select coalesce(max(position), 0) from public.source_rows where source_id = source)
    from moving where (known.source_id, known.row_key) = (moving.source_id, moving.row_key)
    returning moving.source_id
  )
  select array_agg(distinct source_id) into givers from moved;
  if givers is null then
    return;
  elsif exists (select from public.editions where source_id = any (givers || source)) then
    raise sqlstate 'PT409' using message = 'Another of this landlord’s sheets is being applied. Try again in a moment.';
  end if;

  delete from public.past_editions where source_id = any (givers || source);
  update public.sources set removed_at = now()
  where id = any (givers) and not exists (select from public.source_rows where source_id = id and is_listed);
end
$$;

create or replace function public.listing_page(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listing', private.listings_json(array[listings.id]) -> 0,
    'history', (
      select coalesce(jsonb_agg(
        jsonb_build_object('date', occurred_on, 'rent', event.rent, 'status', event.status, 'publication', event.publication)
        order by occurred_on, event.id
      ), '[]')
      from (
        select *, (rent, status, publication) is distinct from lag((rent, status, publication)) over (order by occurred_on, id) as is_change
        from (
          -- A rent roll's occupied space has no rent. An earlier figure may be its tenant's, read as an asking rent.
          select id, occurred_on, status, publication,
            case when not bool_or(status = 'leased' is true and rent is null) over (order by occurred_on desc, id desc) then rent end as rent
          from private.shown_events() where listing_id = listings.id and publication in ('published', 'withdrawn')
        ) as event
      ) as event
      where is_change
    ),
    'buildingSlug', (select slug from public.buildings where id = building_id and is_active),
    'similar', private.listings_json(private.similar_listings(listings, 6))
  )
  from private.shown_listings() as listings
  where slug = page_slug and private.has_page(listings)
$$;
revoke all on function public.gather_landlord_rows(uuid, text[]) from public;
grant execute on function public.gather_landlord_rows(uuid, text[]) to service_role;
