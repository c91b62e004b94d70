-- A listing comes with its position, so nothing asks for positions by id.
drop function public.listing_positions;
