alter table public.application_checkouts
  -- [{id, status, amount, reason, dueAt}], as Stripe gave them when it was asked at disputes_seen_at.
  add column disputes jsonb not null default '[]',
  add column disputes_seen_at timestamptz;

alter table public.applications add column has_dispute_due boolean not null default false;

-- A dispute can go back to an earlier status on appeal, so the latest look stands, and not the furthest status.
create function public.record_disputes(checkout uuid, seen jsonb, seen_at timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  known public.application_checkouts := private.lock_checkout(checkout);
begin
  if known.disputes_seen_at > seen_at then
    return;
  end if;
  update public.application_checkouts set disputes = seen, disputes_seen_at = seen_at where id = checkout;

  perform private.mail_about_application(known.application_id, array['application-disputed'], id || ':' || status)
  from jsonb_to_recordset(seen) as dispute (id text, status text)
  where not known.disputes @> jsonb_build_array(to_jsonb(dispute));

  update public.applications set has_dispute_due = exists (
    select from public.application_checkouts, jsonb_to_recordset(disputes) as dispute (status text)
    where application_id = known.application_id and dispute.status like '%needs_response'
  )
  where id = known.application_id;
end
$$;
grant execute on function public.record_disputes to service_role;

-- A page of the admin list, newest first. `tab` is a status, 'attention', 'disputed' or 'all'. It reads as its caller.
create or replace function public.search_applications(patterns text[], tab text, skip integer, take integer)
returns setof public.applications
language sql stable set search_path = '' as $$
  select * from public.applications
  where search_text like all (patterns)
    and case tab when 'attention' then needs_attention when 'disputed' then has_dispute_due else tab in ('all', status) end
  order by created_at desc, id
  offset skip limit take
$$;

create or replace function public.count_applications(patterns text[]) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(status, total), '{}') || jsonb_build_object(
    'all', coalesce(sum(total), 0), 'attention', coalesce(sum(flagged), 0), 'disputed', coalesce(sum(disputed), 0)
  )
  from (
    select status, count(*) as total, count(*) filter (where needs_attention) as flagged,
      count(*) filter (where has_dispute_due) as disputed
    from public.applications where search_text like all (patterns) group by status
  ) as counted
$$;

-- Each count is the length of the admin list that the dashboard links it to.
create or replace function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;
