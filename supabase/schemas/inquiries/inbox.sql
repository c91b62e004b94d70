-- What admins did with a lead. An answer or a forward is mailed by the job with the key 'lead-entry:<id>'.
create table public.lead_entries (
  id uuid primary key default gen_random_uuid(),
  inquiry_id uuid not null references public.inquiries on delete cascade,
  kind text not null check (kind in ('note', 'status', 'answer', 'forward')),
  author text not null,
  recipient text,
  subject text,
  -- For a change of status, the new status.
  body text not null,
  -- The spaces that a forward named.
  listing_ids uuid[],
  created_at timestamptz not null default clock_timestamp()
);
create index lead_entries_inquiry on public.lead_entries (inquiry_id, created_at);
create index lead_entries_forwards on public.lead_entries (created_at desc) where kind = 'forward';
alter table public.lead_entries enable row level security;
grant select on public.lead_entries to authenticated;
grant all on public.lead_entries to service_role;
create policy "admins read" on public.lead_entries for select to authenticated using ((select public.is_admin()));

-- `patterns` are for LIKE, longest first: the index serves one pattern, and cannot serve ALL.
create function private.matching_leads(patterns text[], of_kind text, first_day date, last_day date)
returns setof public.inquiries
language sql stable as $$
  select * from public.inquiries
  where (patterns[1] is null or (search_text like patterns[1] and search_text like all (patterns)))
    and (of_kind is null or kind = of_kind)
    and (first_day is null or created_at >= first_day::timestamp at time zone 'America/New_York')
    and (last_day is null or created_at < (last_day + 1)::timestamp at time zone 'America/New_York')
$$;

create function public.count_leads(
  patterns text[], of_kind text default null, first_day date default null, last_day date default null
) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return (
    select coalesce(jsonb_object_agg(status, total), '{}')
    from (
      select status, count(*) as total from private.matching_leads(patterns, of_kind, first_day, last_day) group by status
    ) as counted
  );
end
$$;
grant execute on function public.count_leads to authenticated;

-- Newest first, with spam left out unless it is asked for. An export goes on from its last lead, and gives that
-- lead's time as well as its id, since the lead may have been deleted meanwhile.
create function public.search_leads(
  patterns text[], take integer, skip integer default 0, after_id uuid default null, after_time timestamptz default null,
  of_status text default null, of_kind text default null, first_day date default null, last_day date default null
) returns setof public.inquiries
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return query
    select * from private.matching_leads(patterns, of_kind, first_day, last_day)
    where (status = of_status or (of_status is null and status <> 'spam'))
      and (after_id is null or (created_at <= after_time and (created_at < after_time or id > after_id)))
    order by created_at desc, id
    offset skip limit take;
end
$$;
grant execute on function public.search_leads to authenticated;

create function public.lead_page(lead_id uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'lead', to_jsonb(inquiries),
    'entries', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', entry.id, 'kind', entry.kind, 'author', author, 'recipient', recipient, 'subject', subject, 'body', body,
        'listingIds', listing_ids,
        'createdAt', entry.created_at, 'delivery', jobs.state, 'failure', jobs.last_error
      ) order by entry.created_at desc), '[]')
      from public.lead_entries as entry
      left join public.jobs on jobs.key = 'lead-entry:' || entry.id
      where inquiry_id = lead_id
    ),
    'contacts', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'listingId', listing_id, 'name', contact.name, 'company', contact.company, 'role', role, 'email', contact.email
      )), '[]')
      from jsonb_to_recordset(inquiries.listings) as asked (id uuid)
      cross join private.shown_contact(asked.id) as contact
      where contact.email is not null
    ),
    'recentRecipients', (
      select coalesce(jsonb_agg(distinct recipient), '[]')
      from (select recipient from public.lead_entries where kind = 'forward' order by created_at desc limit 100) as recent
    )
  )
  from public.inquiries where id = lead_id and public.is_admin()
$$;
grant execute on function public.lead_page to authenticated;

-- Notes only add, so they never conflict. Anything else is refused if another admin has acted since `seen_version`,
-- which also keeps a lead from being answered twice.
create function public.add_lead_entry(lead_id uuid, entry jsonb, seen_version integer default null) returns void
language plpgsql set search_path = '' as $$
declare
  lead public.inquiries;
  added public.lead_entries := jsonb_populate_record(null::public.lead_entries, entry);
begin
  select * into lead from public.inquiries where id = lead_id for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This lead has been deleted.';
  end if;

  if added.kind <> 'note' then
    if lead.version is distinct from seen_version then
      perform private.refuse_conflict();
    end if;
    if added.kind = 'status' and added.body = lead.status then
      return;
    end if;
    update public.inquiries
    set status = case when added.kind = 'status' then added.body when status = 'new' then 'contacted' else status end
    where id = lead_id;
  end if;

  insert into public.lead_entries (inquiry_id, kind, author, recipient, subject, body, listing_ids)
  values (
    lead_id, added.kind, added.author, case added.kind when 'answer' then lead.email else added.recipient end,
    added.subject, added.body, added.listing_ids
  )
  returning * into added;
  perform private.follow_lead_entry(added);

  if added.recipient is not null then
    -- Whoever is told of only some spaces gets no trace of the rest, and the person's own words may name any of them.
    if added.kind = 'forward' and exists (
      select from jsonb_to_recordset(lead.listings) as asked (id uuid) where id <> all (coalesce(added.listing_ids, '{}'))
    ) then
      lead.notes := null;
      lead.listings := (
        select coalesce(jsonb_agg(asked), '[]') from jsonb_array_elements(lead.listings) as asked
        where (asked ->> 'id')::uuid = any (added.listing_ids)
      );
    end if;
    insert into public.jobs (kind, key, payload)
    values ('mail', 'lead-entry:' || added.id, jsonb_build_object(
      'template', 'lead-' || added.kind, 'inquiry', to_jsonb(lead), 'entry', to_jsonb(added)
    ));
  end if;
end
$$;
grant execute on function public.add_lead_entry to service_role;

-- Mail jobs hold a copy of the lead, so they go with it.
create function public.delete_lead(lead_id uuid, seen_version integer) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.jobs where key in (
    select 'lead-entry:' || id from public.lead_entries where inquiry_id = lead_id
    union all values ('inquiry-notice:' || lead_id), ('inquiry-receipt:' || lead_id)
  );
  delete from public.inquiries where id = lead_id and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;
end
$$;
grant execute on function public.delete_lead to service_role;
