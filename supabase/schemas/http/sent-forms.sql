-- The last thing that was sent with each form's key, so that sending it again gets the first answer.
create table public.sent_forms (
  -- Both are hashes, and the second is keyed by the key, which is not stored. So neither tells what was typed.
  key_hash text primary key,
  content_hash text not null,
  -- Null while it is being done.
  outcome jsonb,
  sent_at timestamptz not null default now()
);
create index sent_forms_age on public.sent_forms (sent_at);
alter table public.sent_forms enable row level security;
grant all on public.sent_forms to service_role;
create policy "server only" on public.sent_forms for all to service_role using (true);

-- Gives the form to one caller. The others get its outcome, or none yet. A claim that is older than its lease was
-- made by a process that died.
create function public.claim_form(key_hash text, content_hash text, lease_seconds integer) returns jsonb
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
grant execute on function public.claim_form to service_role;
