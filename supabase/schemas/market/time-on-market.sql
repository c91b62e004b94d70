-- The events at which a space came back on the market, leased or withdrawn for over two weeks. Time on market counts
-- from the last of these or from the listing date, whichever is later. A shorter absence is a slip or a deal that
-- fell through, and does not start the count again.
create function private.returns_to_market() returns table (listing_id uuid, event_id bigint, back_on date)
language sql stable as $$
  select listing_id, id, occurred_on
  from (
    select listing_id, id, occurred_on, was_gone, lag(until) over (partition by listing_id order by occurred_on, id) as left_on
    from (
      select listing_id, id, occurred_on, publication = 'published' and status <> 'leased' as is_open,
        lead(occurred_on) over in_order as until,
        lag(publication = 'withdrawn' or status = 'leased') over in_order as was_gone
      from private.shown_states()
      where listing_id in (select listing_id from public.listing_events where publication = 'withdrawn' or status = 'leased')
      window in_order as (partition by listing_id order by occurred_on, id)
    ) as states
    where is_open
  ) as openings
  where was_gone and (left_on is null or occurred_on - left_on > 14)
$$;
