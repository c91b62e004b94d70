create table public.launch_proofs (
  step text primary key check (step in ('claims', 'legal', 'mail', 'stripe')),
  digest text not null,
  proved_at timestamptz not null
);

alter table public.launch_proofs
  enable row level security;

alter table public.user_roles
  add column has_signed_in boolean not null default false;

create or replace function private.promoted_among(filters jsonb, paid_filters jsonb, out paid uuid[], out pinned uuid[])
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  places constant integer := 2;
  today constant date := private.new_york_date(now());
begin
  select array(select listing_id from public.promotions where state = 'running' and ends_at > now() and paid_filters is not null),
    array(select id from public.listings where pinned_until >= today)
  into paid, pinned;
  if paid <> '{}' then
    paid := private.first_matches(filters || paid_filters, paid, true, places);
  end if;
  if pinned <> '{}' then
    pinned := private.first_matches(filters, array(select unnest(pinned) except select unnest(paid)), false, places - cardinality(paid));
  end if;
end
$$;

create trigger bump_content_version after insert or update or delete on public.secrets
  for each statement execute function private.bump_content_version('settings');

create policy "server only" on public.launch_proofs for all to service_role using (true);
grant all on table public.launch_proofs to service_role;

-- The starter answer follows the owner's claims, unless they have reworded it.
update public.chatbot_faqs set answer = '{role} {services}'
where answer = 'We are a marketing and market-intelligence platform, not a licensed brokerage. Leasing is done directly by landlords or licensed brokers, and we can refer you to a broker.';

-- Its answer no longer spells the hours out, and so no longer has the word 'time'.
update public.chatbot_faqs set phrasings = phrasings || 'What time do you open?'::text
where question = 'How do I contact your team?' and answer like '%{hours}%';
