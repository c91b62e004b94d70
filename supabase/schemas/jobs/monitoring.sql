create function public.job_counts() returns jsonb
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
grant execute on function public.job_counts to authenticated;

-- Makes one job, or every job of a kind, due now if it failed. One that is due within a lease may be running, and is left.
-- A dismissed one must be named.
create function public.retry_jobs(lease_seconds integer, only_id uuid default null, only_kind text default null) returns integer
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
grant execute on function public.retry_jobs to authenticated;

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
