-- A dismissed job keeps its row, so its lead, mail or photo still shows the cause, and its work is not queued afresh.
alter table public.jobs add column is_dismissed boolean not null default false;

-- One job, or every job of a kind, that was given up.
create function public.dismiss_jobs(only_id uuid default null, only_kind text default null) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  dismissed integer;
begin
  perform private.refuse_non_admin();
  update public.jobs set is_dismissed = true where (id = only_id or kind = only_kind) and state = 'failed' and not is_dismissed;
  get diagnostics dismissed = row_count;
  return dismissed;
end
$$;
grant execute on function public.dismiss_jobs to authenticated;

-- Makes one job, or every job of a kind, due now if it failed. One that is due within a lease may be running, and is left.
-- A dismissed one must be named.
create or replace function public.retry_jobs(lease_seconds integer, only_id uuid default null, only_kind text default null) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  retried integer;
begin
  perform private.refuse_non_admin();
  update public.jobs
  set state = 'waiting', run_at = now(), finished_at = null, is_dismissed = false,
    attempts = case when state = 'failed' then 0 else attempts end
  where (id = only_id or (kind = only_kind and not is_dismissed))
    and (state = 'failed' or (state = 'waiting' and last_error is not null and run_at > now() + make_interval(secs => lease_seconds)));
  get diagnostics retried = row_count;
  return retried;
end
$$;

create or replace function public.job_counts() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(counts order by kind), '[]') from (
    select kind,
      count(*) filter (where state = 'waiting' and last_error is null) as waiting,
      count(*) filter (where state = 'waiting' and last_error is not null) as retrying,
      count(*) filter (where state = 'failed') as failed,
      count(*) filter (where state = 'done') as done,
      max(finished_at) filter (where state = 'done') as last_done_at
    from public.jobs where state = 'done' or not is_dismissed group by kind
  ) as counts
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
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;
