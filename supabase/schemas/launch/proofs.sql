-- What was seen to be so, or what an admin confirmed. The digest is of the thing itself, so a change undoes the proof.
create table public.launch_proofs (
  step text primary key check (step in ('claims', 'legal', 'mail', 'stripe')),
  digest text not null,
  proved_at timestamptz not null
);
alter table public.launch_proofs enable row level security;
grant all on public.launch_proofs to service_role;
create policy "server only" on public.launch_proofs for all to service_role using (true);
