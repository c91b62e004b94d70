create table public.rate_limits (
  scope text not null,
  -- A keyed hash of the visitor's address, never the address.
  subject text not null,
  hits integer not null,
  resets_at timestamptz not null,
  primary key (scope, subject)
);
alter table public.rate_limits enable row level security;
grant all on public.rate_limits to service_role;
create policy "server only" on public.rate_limits for all to service_role using (true);

-- A refusal rolls back with its transaction, so only accepted requests count.
create function public.count_request(scope text, subject text, allowed integer, window_seconds integer) returns void
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  counted integer;
begin
  insert into public.rate_limits as existing
  values (scope, subject, 1, now() + make_interval(secs => window_seconds))
  on conflict on constraint rate_limits_pkey do update set
    hits = case when existing.resets_at <= now() then 1 else existing.hits + 1 end,
    resets_at = case when existing.resets_at <= now() then excluded.resets_at else existing.resets_at end
  returning existing.hits into counted;

  if counted > allowed then
    raise sqlstate 'PT429' using message = 'Too many requests. Please try again later.';
  end if;
end
$$;
grant execute on function public.count_request to service_role;
