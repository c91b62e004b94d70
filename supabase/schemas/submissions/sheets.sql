-- What became of a submitted sheet's rows, read when its run has just been shown.
create function private.sheet_outcome(run public.import_runs) returns jsonb
language sql stable as $$
  with spaces as (
    select known.position, jsonb_build_object('address', address, 'unit', unit, 'floor', floor) as title,
      case
        when publication = 'deleted' then 'deleted'
        when publication = 'merged' then 'merged'
        when not is_public then 'unreadStatus'
        when status = 'leased' then 'leased'
        when rent_hold is not null then 'heldRent'
        else 'listed'
      end as fate
    from public.source_rows as known join public.listings on id = listing_id
    where source_id = (select id from public.sources where name = run.source_name) and is_listed
      and not coalesce(run.options -> 'keptBuildings', '[]') ? known.building_key
  ), fates as (
    select fate, count(*) as count, (array_agg(title order by position))[:10] as examples from spaces group by fate
  ), skipped as (
    -- A reason up to its particulars, or its advice to the operator.
    select regexp_replace(message, '( as row |[.:] |, and a landlord|, which are in).*', '') as reason, count(*) as count,
      (array_agg(jsonb_build_object('row', sheet_row, 'tab', sheet_tab) order by position))[:10] as rows
    from public.import_problems where run_id = run.id and kind = 'skipped' group by 1
  )
  select jsonb_build_object(
    'spaces', (select coalesce(jsonb_object_agg(fate, to_jsonb(fates) - 'fate'), '{}') from fates),
    'skipped', (select coalesce(jsonb_agg(skipped order by count desc, reason), '[]') from skipped),
    'tabs', coalesce(run.report -> 'tabs', '[]'),
    'withdrawn', run.counts -> 'withdrawn'
  )
$$;

-- Whether the file holds nothing that may yet belong on the site.
create function private.is_settled(outcome jsonb) returns boolean
language sql immutable as $$
  select not (
    outcome -> 'spaces' ?| '{unreadStatus, heldRent}'
      or outcome @? '$.skipped[*] ? (!(@.reason like_regex "^(Same space|A row of totals|A note|Marked as deleted)"))'
      or outcome @? '$.tabs[*] ? (@.why != null)'
  )
$$;

-- Makes a submitted sheet stand as the last of its imports that is in force left it. With none, it waits again.
create function private.record_sheet_decision(submission uuid) returns void
language plpgsql as $$
declare
  -- Time in which to undo the import, and review the file again.
  soon constant timestamptz := now() + interval '7 days';
  mail_key constant text := 'submission-approved:' || submission;
  run public.import_runs;
  source uuid;
  found_outcome jsonb;
begin
  delete from public.jobs where key like mail_key || '%' and state <> 'done';
  select * into run from public.import_runs
  where submission_id = submission and state = 'published' order by finished_at desc limit 1;
  if not found then
    update public.submissions set (status, decided_at, source_id, outcome, file_kept_until) = ('pending', null, null, null, null)
    where id = submission;
    return;
  end if;

  source := (select id from public.sources where name = run.source_name);
  found_outcome := private.sheet_outcome(run);
  -- This sheet settles what the landlord's earlier ones left open.
  update public.submissions set file_kept_until = soon
  where source_id = source and status = 'approved' and has_files and file_kept_until is null;
  update public.submissions set
    status = 'approved', decided_at = now(), reply = null, source_id = source, outcome = found_outcome,
    file_kept_until = case when private.is_settled(found_outcome) then soon end
  where id = submission;

  -- The landlord is not told the same thing twice.
  if md5(found_outcome::text) is distinct from (
    select split_part(key, ':', 3) from public.jobs where key like mail_key || '%' order by finished_at desc limit 1
  ) then
    insert into public.jobs (kind, key, payload)
    values (
      'mail', concat_ws(':', mail_key, md5(found_outcome::text), gen_random_uuid()),
      jsonb_build_object('template', 'submission-approved', 'submissionId', submission)
    );
  end if;
end
$$;

create function private.follow_submitted_run() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  landlord uuid;
begin
  perform private.record_sheet_decision(new.submission_id);
  if new.state = 'published' then
    landlord := private.welcome_sender(new.submission_id);
    update public.sources set landlord_id = landlord where name = new.source_name and landlord_id is null;
  else
    perform private.unwelcome_sender(new.submission_id, new.source_name);
  end if;
  perform public.discard_imports(array(select id from public.import_runs where submission_id = new.submission_id));
  return null;
end
$$;
create trigger follow_submitted_run after update of state on public.import_runs
  for each row when (new.submission_id is not null and new.state in ('published', 'undone') and new.state <> old.state)
  execute function private.follow_submitted_run();

-- The buildings that have spaces on offer in a run's source, and no row in its sheet.
create function public.emptied_buildings(import_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(emptied order by spaces desc, address), '[]')
  from (
    select building_key as key, min(data ->> 'address') as address, count(*) as spaces
    from public.source_rows
    where is_listed and data ->> 'status' <> 'leased'
      and source_id = (
        select sources.id from public.sources join public.import_runs as run on source_name = name where run.id = import_id
      )
      and building_key not in (select building_key from public.import_rows where run_id = import_id)
      and listing_id not in (select listing_id from public.import_rows where run_id = import_id and listing_id is not null)
    group by building_key
  ) as emptied
$$;
grant execute on function public.emptied_buildings to authenticated, service_role;

-- The landlord's source that has had the most spaces at these addresses, if any has.
create function public.landlord_source(email text, streets text[]) returns uuid
language sql stable set search_path = '' as $$
  select sources.id from public.sources join public.source_rows on source_id = sources.id
  where landlord_email = lower(email) and (landlord_id is null or landlord_id = private.senders_landlord(email))
    and removed_at is null and split_part(building_key, '|', 1) in (select unnest(streets))
  group by sources.id order by count(*) desc, imported_at desc limit 1
$$;
grant execute on function public.landlord_source to service_role;

-- A sheet speaks for each building that it names, so the source that it updates takes those buildings' rows from the
-- landlord's other files. Visitors see no difference. Undoing an earlier import would now miss rows, so none can be.
create function public.gather_landlord_rows(source uuid, streets text[]) returns void
language plpgsql set search_path = '' as $$
declare
  givers uuid[];
begin
  perform private.lock_catalogue();
  with moving as (
    select distinct on (listing_id) source_id, row_key, row_number() over (order by source_id, position) as place
    from public.source_rows as known join public.sources on id = source_id
    where landlord_email = (select landlord_email from public.sources where id = source) and url is null and removed_at is null
      and (landlord_id is null or landlord_id = private.senders_landlord(landlord_email))
      and is_listed and split_part(building_key, '|', 1) in (select unnest(streets))
      and not exists (select from public.source_rows where source_id = source and listing_id = known.listing_id)
    order by listing_id, changed_at desc
  ), moved as (
    -- Two files may use one id for different spaces.
    update public.source_rows as known set source_id = source, row_key = 'id:' || listing_id,
      position = place + (select coalesce(max(position), 0) from public.source_rows where source_id = source)
    from moving where (known.source_id, known.row_key) = (moving.source_id, moving.row_key)
    returning moving.source_id
  )
  select array_agg(distinct source_id) into givers from moved;
  if givers is null then
    return;
  elsif exists (select from public.editions where source_id = any (givers || source)) then
    raise sqlstate 'PT409' using message = 'Another of this landlord’s sheets is being applied. Try again in a moment.';
  end if;

  delete from public.past_editions where source_id = any (givers || source);
  update public.sources set removed_at = now()
  where id = any (givers) and not exists (select from public.source_rows where source_id = id and is_listed);
end
$$;
grant execute on function public.gather_landlord_rows to service_role;
