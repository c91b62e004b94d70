-- `pattern` is looked for in a landlord's name and in its people's addresses.
create function public.admin_landlords(pattern text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    with matches as materialized (
      select * from public.landlords
      where name ilike pattern
        or id in (select landlord_id from public.landlord_members where email ilike pattern)
        or id in (select landlord_id from public.landlord_invitations where email ilike pattern)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'isReviewed', is_reviewed, 'isSample', is_sample,
        'members', (select count(*) from public.landlord_members where landlord_id = page.id),
        'invited', (select count(*) from public.landlord_invitations where landlord_id = page.id),
        'onMarket', (
          select count(*) from private.shown_listings() as listings
          where listings.id in (select private.listings_of(page.id)) and private.is_on_market(listings)
        )
      ) order by lower(name), id), '[]')
    )
    from (select * from matches order by lower(name), id offset skip limit take) as page
  );
end
$$;
grant execute on function public.admin_landlords to authenticated;

-- Gives a sheet's source to a landlord, or takes it back, and returns its name. Visitors see no difference in its spaces.
create function public.give_source(source uuid, landlord uuid, is_given boolean) returns text
language plpgsql set search_path = '' as $$
declare
  given constant public.sources := private.lock_sheet_source(source);
begin
  perform private.lock_members(landlord, null);
  if given.landlord_id <> landlord then
    raise sqlstate 'PT409' using message = 'That source is another landlord’s now. Take it back from them first.';
  elsif given.is_sample <> (select is_sample from public.landlords where id = landlord) then
    raise sqlstate 'PT409' using message = 'Sample data and real data cannot be mixed.';
  elsif exists (select from public.editions where source_id = source) then
    raise sqlstate 'PT409' using message = 'An import of that source is being applied. Try again in a moment.';
  end if;
  update public.sources set landlord_id = case when is_given then landlord end where id = source;
  update public.content_versions set version = version + 1 where topic = 'listings';
  return given.name;
end
$$;
grant execute on function public.give_source to service_role;
