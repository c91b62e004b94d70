-- Records the desk's decision on the version that it was shown, and queues the mail. Decisions of the same two minutes
-- make one mail, to whoever sent the change or, if they have left, to their colleagues.
create function private.decide_proposal(proposal uuid, seen_version integer, decision text, why text) returns public.listing_proposals
language plpgsql as $$
declare
  period constant interval := '2 minutes';
  since constant timestamptz := date_bin(period, now(), 'epoch');
  decided public.listing_proposals;
begin
  perform private.refuse_non_admin();
  perform private.lock_catalogue();
  update public.listing_proposals set (state, reason, decided_at) = (decision, why, now())
  where id = proposal and state = 'waiting' and version = seen_version returning * into decided;
  if not found then
    raise sqlstate 'PT409' using message = 'This change has since been amended, cancelled or decided. Reload the page to see it as it is.';
  end if;

  insert into public.jobs (kind, key, payload, run_at)
  select 'mail', format('changes-decided:%s:%s', user_id, extract(epoch from since)::bigint),
    jsonb_build_object('template', 'changes-decided', 'userId', user_id, 'since', since, 'until', since + period),
    -- Late enough for a decision that was begun in the period to have been committed.
    since + period + interval '10 seconds'
  from public.landlord_members
  where landlord_id = decided.landlord_id and (
    user_id = decided.sent_by
    or not exists (select from public.landlord_members where user_id = decided.sent_by and landlord_id = decided.landlord_id)
  )
  on conflict (key) do nothing;
  return decided;
end
$$;

create function public.approve_proposal(proposal uuid, seen_version integer, plan jsonb, listing_version integer default null) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  approved constant public.listing_proposals := private.decide_proposal(proposal, seen_version, 'approved', null);
  listing uuid;
begin
  if exists (select from public.listings where id = approved.listing_id and edit_version is distinct from listing_version) then
    raise sqlstate 'PT409' using message = 'The listing has been edited since this page was loaded. Reload it to compare them again.';
  end if;
  listing := private.publish_change(approved, plan);
  update public.listing_proposals set listing_id = listing where id = proposal;
  return listing;
end
$$;
grant execute on function public.approve_proposal to authenticated;

create function public.decline_proposal(proposal uuid, seen_version integer, reason text) returns void
language sql security definer set search_path = '' as $$
  select private.decide_proposal(proposal, seen_version, 'declined', reason)
$$;
grant execute on function public.decline_proposal to authenticated;

-- How many changes of each landlord wait, for the desk's mail.
create function public.waiting_reviews() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('landlord', name, 'total', total) order by since), '[]')
  from (
    select landlord_id, count(*) as total, min(since) as since
    from (
      select landlord_id, sent_at as since from public.listing_proposals where state = 'waiting'
      union all
      select landlord_id, created_at from private.offers_to_review()
      union all
      select landlord_id, started_at from public.import_runs where review = 'waiting'
      union all
      select landlord_id, proposed_at from public.landlord_pages where is_waiting
    ) as changes
    group by landlord_id
  ) as waiting
  join public.landlords on id = landlord_id
$$;
grant execute on function public.waiting_reviews to service_role;
