-- Search reads from narrow indexes and stops after a page, where it would otherwise read every wide row.
-- Counts that the blocks cannot give are read from this index alone.
create index listings_filters on public.listings (borough, neighborhood_slug, rent)
  include (square_feet, type, status, home_group, pet_friendly, map_longitude, map_latitude, is_approximate, rent_per_sq_ft)
  where is_public;
create index listings_amenities on public.listings using gin (amenities) where is_public;
-- Rent and size go together, so an order by one passes many listings that a limit on the other drops. Each such index
-- has both, and passes those without reading their rows.
create index listings_main_order on public.listings (
  private.lead_rank(sheet_order, featured_level, reduced_rent), private.follow_rank(has_photo, featured_level, status), rent, id, square_feet
) where is_public;
create index listings_group_order on public.listings (
  home_group, has_photo desc,
  private.lead_rank(sheet_order, featured_level, reduced_rent), private.follow_rank(has_photo, featured_level, status), rent, id
) where is_public;
create index listings_pinned on public.listings (pinned_until) where pinned_until is not null;
create index listings_cheapest on public.listings (rent, square_feet) where is_public;
create index listings_dearest on public.listings (rent desc nulls last, square_feet) where is_public;
create index listings_smallest on public.listings (square_feet, rent) where is_public;
create index listings_largest on public.listings (square_feet desc nulls last, rent) where is_public;
create index listings_lowest_rate on public.listings (rent_per_sq_ft) where is_public;
create index listings_newest on public.listings (date_listed desc nulls last, submitted_at desc, sheet_order) where is_public;
create index listings_reduced on public.listings (status) where is_public and reduced_rent is not null;
