-- What is different about a landlord's run.

create policy "members read their own" on public.import_runs for select to authenticated
  using (landlord_id = (select public.my_landlord()));
create policy "members read their own" on public.import_rows for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));
create policy "members read their own" on public.import_changes for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));
create policy "members read their own" on public.import_problems for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));
create policy "members read their own" on public.import_edits for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));

-- Whether a landlord wrote the sheet, and sent it in or runs it themselves.
create function private.is_landlords(run public.import_runs) returns boolean
language sql immutable as $$
  select run.landlord_id is not null or run.landlord_email is not null
$$;

-- The landlord whose source the run writes, whoever started it.
create function private.landlord_behind(run public.import_runs) returns uuid
language sql stable as $$
  select coalesce(run.landlord_id, (select landlord_id from public.sources where name = run.source_name))
$$;

-- All the sources of a run's landlord, with what they added by hand. An address that nobody verified counts only for the desk.
create function private.own_sources(run public.import_runs) returns uuid[]
language sql stable as $$
  select array(
    select id from public.sources
    where name = run.source_name or landlord_id = (select private.landlord_behind(run))
      -- Whoever first sent a source may since have been removed from its landlord.
      or run.landlord_id is null and landlord_email = run.landlord_email
        and (landlord_id is null or landlord_id = private.senders_landlord(landlord_email))
  )
$$;

-- The preference of a row of this landlord's sheet, as private.rank_landlords_rows will have it.
create function private.staged_preference(preference integer, listing uuid, landlord uuid) returns integer
language sql stable as $$
  select private.raised($1, landlord is not null and exists (
    select from public.source_rows join public.sources on id = source_id
    where listing_id = listing and is_listed and is_manual and landlord_id = landlord
  ))
$$;

-- Those that wait for review count too.
create function private.refuse_too_many_sources(run public.import_runs) returns void
language plpgsql as $$
declare
  -- As MOST_SOURCES has it.
  most constant integer := 50;
begin
  if run.landlord_id is not null and not exists (select from public.sources where name = run.source_name) and most <= (
    select count(*) from (
      select name from public.sources where landlord_id = run.landlord_id and not is_manual and removed_at is null
      union
      select source_name from public.import_runs where landlord_id = run.landlord_id and review = 'waiting'
    ) as theirs
    where name <> run.source_name
  ) then
    raise sqlstate 'PT409' using hint = 'name',
      message = format('A landlord may have %s sheets. Give this one the name of one that it replaces, or remove one.', most);
  end if;
end
$$;

-- One mail for each member.
create function private.tell_landlord(run public.import_runs, template text) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', template, run.id, user_id), jsonb_build_object('template', template, 'runId', run.id, 'address', email)
  from public.landlord_members where landlord_id = run.landlord_id
  on conflict (key) do nothing
$$;

-- A run that outlived its landlord would pass for the desk's own.
create function private.discard_landlords_runs() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_catalogue();
  perform public.discard_imports(array(select id from public.import_runs where landlord_id = old.id and finished_at is null));
  return old;
end
$$;
create trigger discard_runs before delete on public.landlords
  for each row execute function private.discard_landlords_runs();
