-- What a landlord does to their spaces with one press. Only the server calls these, naming the member who pressed.

create function private.landlord_of_member(member uuid) returns public.landlords
language plpgsql as $$
declare
  landlord public.landlords;
begin
  -- The lock holds the review switch still until the change is stored.
  select landlords.* into landlord from public.landlords join public.landlord_members on landlord_id = landlords.id
  where user_id = member for share of landlords;
  if not found then
    raise sqlstate 'PT403' using message = 'Your access to this workspace has ended.';
  end if;
  return landlord;
end
$$;

create function private.refuse_unless_theirs(landlord uuid, listing_ids uuid[]) returns void
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  if exists (
    select from unnest(listing_ids) as wanted (id) left join public.listings using (id)
    where (publication in ('published', 'withdrawn') and private.landlord_of(id) = landlord) is not true
  ) then
    raise sqlstate 'PT404' using message = 'This space is no longer one that this landlord lists. Reload the page.';
  end if;
end
$$;

create function private.space_key_of(listing uuid) returns text
language sql stable as $$
  select coalesce(
    (select value #>> '{}' from public.listing_overrides where listing_id = listing and field = 'space_key'),
    (select space_key from public.source_rows where listing_id = listing order by space_key like 'id:%', changed_at desc limit 1)
  )
$$;

-- One answer for a space that is on offer, hidden or deleted, so that typing an address tells a landlord nothing private.
create function private.refuse_taken_space(landlord uuid, wanted_key text, own_listing uuid default null) returns void
language plpgsql stable as $$
begin
  if exists (
    select from public.listings_of_space(wanted_key)
    where id is distinct from own_listing and private.landlord_of(id) is distinct from landlord
      and (publication = 'deleted' or publication = 'published' and status is distinct from 'leased')
  ) then
    raise sqlstate 'PT409' using hint = 'unit',
      message = 'The site already has this space from someone else. Check the suite and floor, or ask the leasing desk to hand it over.';
  end if;
end
$$;

create function private.mark_leased(listing_ids uuid[], member uuid) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  unleased constant uuid[] := array(select id from public.listings where id = any (listing_ids) and status is distinct from 'leased');
begin
  perform private.record_answer(unleased, 'leased', 'landlord', member);
  -- That passes over the withdrawn and the hidden.
  perform public.override_listings(
    array(select id from public.listings where id = any (unleased) and status is distinct from 'leased'),
    '{"status": "leased", "status_note": null}', member => member
  );
  -- One that was leased already may have a request to put it back.
  perform private.drop_proposed_returns(listing_ids, with_status => true);
  return cardinality(listing_ids);
end
$$;

create function private.withdraw_spaces(listing_ids uuid[], member uuid) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  published constant uuid[] := array(select id from public.listings where id = any (listing_ids) and publication = 'published');
begin
  -- The override holds it back from their sheets. A row that was added by hand leaves too, so that another landlord can claim it.
  with speaking as materialized (
    select listing_id, source_id, is_manual and not exists (
      select from public.source_rows as other
      where other.listing_id = any (private.with_duplicates(best.listing_id)) and other.is_listed
        and (other.source_id, other.listing_id) <> (best.source_id, best.listing_id)
    ) as is_only_by_hand
    from private.best_rows(published) as best join public.sources on id = source_id
  ), unlisted as (
    update public.source_rows set is_listed = false, changed_at = now()
    where (listing_id, source_id) in (select listing_id, source_id from speaking where is_only_by_hand)
  )
  insert into public.listing_overrides (listing_id, field, value, edited_by, by_landlord)
  select listing_id, 'withdrawn_from', to_jsonb(source_id), member, true from speaking
  on conflict (listing_id, field) do update set (value, edited_by, edited_at) = (excluded.value, excluded.edited_by, now());

  perform private.resolve_listings(published);
  update public.listings set edit_version = edit_version + 1 where id = any (published);
  perform private.drop_proposed_returns(listing_ids);
  return cardinality(listing_ids);
end
$$;

-- Undoes both a withdrawal and 'leased'. The status is the one from before, and follows the sheet again if that agrees.
create function private.return_to_market(landlord uuid, listing_ids uuid[], member uuid) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  withdrawn constant uuid[] := array(select id from public.listings where id = any (listing_ids) and publication = 'withdrawn');
  returning_as record;
begin
  perform private.refuse_taken_space(landlord, private.space_key_of(id), id) from unnest(listing_ids) as id;
  perform private.list_again(withdrawn);

  -- Statuses come first, so that the history has one return to the market.
  for returning_as in
    select earlier, best.data ->> 'status' is not distinct from earlier as is_as_stated, array_agg(best.listing_id) as ids
    from private.best_rows(listing_ids) as best
    join private.winning_rows(listing_ids) as won using (listing_id)
    left join public.listing_confirmations as said on said.listing_id = best.listing_id and answer = 'leased',
      coalesce(status_before, 'available') as earlier
    where won.data ->> 'status' = 'leased' group by 1, 2
  loop
    perform public.override_listings(
      returning_as.ids,
      case when returning_as.is_as_stated then '{}' else jsonb_build_object('status', returning_as.earlier, 'status_note', null) end,
      '{status, status_note}', member
    );
  end loop;

  perform private.resolve_listings(withdrawn);
  update public.listings set edit_version = edit_version + 1 where id = any (withdrawn);
  perform private.record_answer(listing_ids, 'available', 'landlord');
end
$$;

-- `operation` is 'confirm', 'leased', 'withdraw' or 'restore'. Only the last can wait for review.
create function public.change_landlord_spaces(member uuid, listing_ids uuid[], operation text) returns jsonb
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan set statement_timeout = '60s' as $$
declare
  landlord public.landlords;
  off_market uuid[];
begin
  perform private.lock_catalogue();
  landlord := private.landlord_of_member(member);
  perform private.refuse_unless_theirs(landlord.id, listing_ids);
  if operation <> 'restore' then
    return jsonb_build_object('waits', false, 'changed', case operation
      when 'confirm' then private.record_answer(listing_ids, 'available', 'landlord')
      when 'leased' then private.mark_leased(listing_ids, member)
      when 'withdraw' then private.withdraw_spaces(listing_ids, member)
    end);
  end if;

  off_market := array(select id from public.listings where id = any (listing_ids) and (publication = 'withdrawn' or status = 'leased'));
  if landlord.is_reviewed then
    perform private.propose_return(landlord.id, off_market, member);
  else
    perform private.return_to_market(landlord.id, off_market, member);
    perform private.drop_proposed_returns(off_market);
  end if;
  return jsonb_build_object('waits', landlord.is_reviewed, 'changed', cardinality(off_market));
end
$$;
grant execute on function public.change_landlord_spaces to service_role;

-- When a landlord is closed, the spaces that they added by hand pass to the desk, as their sheets do.
create function private.hand_spaces_to_desk() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  theirs constant uuid := (select id from public.sources where is_manual and landlord_id = old.id);
  desks uuid;
begin
  if theirs is not null then
    perform private.lock_catalogue();
    desks := private.manual_source();
    delete from public.source_rows where source_id = desks and row_key in (select row_key from public.source_rows where source_id = theirs);
    update public.source_rows set (source_id, preference) = (desks, -1) where source_id = theirs;
    update public.listing_overrides set value = to_jsonb(desks) where field = 'withdrawn_from' and value = to_jsonb(theirs);
    delete from public.sources where id = theirs;
  end if;
  return old;
end
$$;
create trigger hand_spaces_to_desk before delete on public.landlords for each row execute function private.hand_spaces_to_desk();
