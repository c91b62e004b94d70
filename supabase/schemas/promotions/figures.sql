create function private.figures_between(listing uuid, since timestamptz, until timestamptz) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'views', coalesce(sum(views), 0), 'saves', coalesce(sum(saves), 0),
    'inquiries', coalesce(sum(inquiries), 0), 'tours', coalesce(sum(tours), 0)
  )
  from private.daily_figures(listing, private.new_york_date(since), since, until => until)
$$;

-- The space's figures while it ran, and for as long again before. `before` is null unless all of that time was counted,
-- with the space on the site and this landlord's.
create function public.promotion_figures(promotion uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(figures, jsonb_build_object(
    'during', private.figures_between(listing_id, starts_at, until),
    'before', case when earlier >= greatest(
      coalesce((select submitted_at from private.shown_listings() where id = listing_id), 'infinity'),
      coalesce((select min(viewed_at) from public.listing_views), 'infinity'),
      private.held_since(listing_id, landlord_id)
    ) then private.figures_between(listing_id, earlier, starts_at) end
  ))
  from public.promotions, least(ends_at, now()) as until, lateral (select starts_at - (until - starts_at) as earlier) as mirrored
  where id = promotion and starts_at is not null
$$;
grant execute on function public.promotion_figures to service_role;
