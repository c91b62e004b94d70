create table public.applications (
  id uuid primary key default gen_random_uuid(),
  -- 'submitted' awaits a decision.
  status text not null check (status in ('awaiting_payment', 'submitted', 'approved', 'declined')),
  -- Sent by an admin in test mode.
  is_test boolean not null default false,
  -- The brand whose site the applicant used, which signs their mail.
  brand text not null,
  -- A copy of the listing as it was applied for. It outlives the listing itself.
  listing jsonb,
  -- The form, by its field names, less the identity numbers and the documents.
  answers jsonb not null,
  -- Which identity numbers were given. No part of one is kept in the clear, not even its last digits.
  identity_fields text[] not null default '{}',
  email text not null generated always as (lower(answers ->> 'email')) stored,
  search_text text not null generated always as (lower(
    (answers ->> 'firstName') || ' ' || (answers ->> 'lastName') || ' ' || (answers ->> 'email') || ' ' ||
    coalesce(answers ->> 'businessName', '') || ' ' || (answers ->> 'buildingAddress') || ' ' ||
    coalesce(answers ->> 'suiteNumber', '') || ' ' || left(id::text, 8)
  )) stored,
  -- The ledger has money that is owed back to its applicant.
  needs_attention boolean not null default false,
  idempotency_key uuid unique,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  decided_at timestamptz,
  decided_by text,
  -- When its identity numbers and documents were deleted.
  purged_at timestamptz,
  has_dispute_due boolean not null default false,
  -- The accepted offer that led to it. With no foreign key, it still lapses once that offer has been deleted.
  offer_id uuid unique,
  -- The prices when it was sent, whether or not the deposit was chosen. The defaults are those of earlier releases.
  fee_cents integer not null default 10000 check (fee_cents >= 0),
  deposit_cents integer not null default 50000 check (deposit_cents >= 0)
);
create index applications_recent on public.applications (created_at desc, id);
create index applications_by_status on public.applications (status, created_at desc, id);
create index applications_by_email on public.applications (email);
create index applications_to_purge on public.applications (created_at) where purged_at is null;
alter table public.applications enable row level security;
grant select on public.applications to authenticated;
grant all on public.applications to service_role;
create policy "admins read" on public.applications for select to authenticated using ((select public.is_admin()));
create trigger next_version before update of answers, status on public.applications
  for each row execute function private.next_version();

create function private.open_applications_with_sample() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'INSERT' and new.is_sample then
    insert into public.admin_settings (setting_key, setting_value, is_sample)
    values ('applications_enabled', 'true', true) on conflict do nothing;
  elsif tg_op = 'DELETE' and old.is_sample then
    delete from public.admin_settings where is_sample;
  end if;
  return null;
end
$$;
create trigger open_applications_with_sample after insert or delete on public.sources
  for each row execute function private.open_applications_with_sample();

create function private.mark_setting_chosen() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.is_sample := false;
  return new;
end
$$;
create trigger mark_setting_chosen before update on public.admin_settings
  for each row execute function private.mark_setting_chosen();
