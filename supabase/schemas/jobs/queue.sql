create table public.jobs (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  -- Queuing the same work twice adds nothing.
  key text not null unique,
  payload jsonb not null,
  state text not null default 'waiting' check (state in ('waiting', 'done', 'failed')),
  -- Claiming moves this past the lease, so the job of a worker that died comes due again by itself.
  run_at timestamptz not null default now(),
  attempts integer not null default 0,
  last_error text,
  created_at timestamptz not null default now(),
  finished_at timestamptz,
  -- A dismissed job keeps its row, so its lead, mail or photo still shows the cause, and its work is not queued afresh.
  is_dismissed boolean not null default false
);
create index jobs_due on public.jobs (kind, run_at) where state = 'waiting';
create index jobs_by_kind on public.jobs (kind, created_at desc);
create index jobs_in_trouble on public.jobs (created_at desc) where state <> 'done' and last_error is not null;
alter table public.jobs enable row level security;
grant select on public.jobs to authenticated;
grant all on public.jobs to service_role;
create policy "admins read" on public.jobs for select to authenticated using ((select public.is_admin()));

create function public.claim_jobs(job_kind text, batch_size integer, lease_seconds integer) returns setof public.jobs
language sql set search_path = '' as $$
  with due as materialized (
    select id from public.jobs
    where state = 'waiting' and kind = job_kind and run_at <= now()
      -- A restore is still removing the files that it replaced, and would take a job's new one with them.
      and not (select private.is_under_way('{replaced}'))
    order by run_at
    limit batch_size
    for update skip locked
  )
  update public.jobs
  set attempts = attempts + 1, run_at = now() + make_interval(secs => lease_seconds)
  where id in (select id from due)
  returning *
$$;
grant execute on function public.claim_jobs to service_role;

-- `attempt` keeps a worker whose lease ran out from rescheduling the job under its successor.
create function public.finish_job(
  job_id uuid, attempt integer, failure text default null, retry_seconds integer default null
) returns void
language sql set search_path = '' as $$
  update public.jobs set
    state = case when failure is null then 'done' when retry_seconds is null then 'failed' else 'waiting' end,
    run_at = now() + make_interval(secs => coalesce(retry_seconds, 0)),
    last_error = failure,
    finished_at = case when retry_seconds is null then now() end
  where id = job_id and state = 'waiting' and (attempts = attempt or failure is null)
$$;
grant execute on function public.finish_job to service_role;
