create table public.sent_forms (
  -- Both are hashes, and the second is keyed by the key, which is not stored. So neither tells what was typed.
  key_hash text primary key,
  content_hash text not null,
  -- Null while it is being done.
  outcome jsonb,
  sent_at timestamptz not null default now()
);

alter table public.sent_forms
  enable row level security;

create or replace function public.claim_form(key_hash text, content_hash text, lease_seconds integer) returns jsonb
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
begin
  insert into public.sent_forms as earlier (key_hash, content_hash) values (key_hash, content_hash)
  on conflict on constraint sent_forms_pkey do update
    set content_hash = excluded.content_hash, outcome = null, sent_at = now()
    where case
      when earlier.outcome is null then earlier.sent_at < now() - make_interval(secs => lease_seconds)
      else earlier.content_hash <> excluded.content_hash
    end;
  if found then
    return jsonb_build_object('isMine', true, 'outcome', null);
  end if;
  return jsonb_build_object(
    'isMine', false,
    'outcome', (select sent.outcome from public.sent_forms sent where sent.key_hash = key_hash)
  );
end
$$;

create index sent_forms_age on public.sent_forms (sent_at);

create policy "server only" on public.sent_forms for all to service_role using (true);
revoke all on function public.claim_form(text, text, integer) from public;
grant execute on function public.claim_form(text, text, integer) to service_role;
grant all on table public.sent_forms to service_role;
