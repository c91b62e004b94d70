create table public.inquiries (
  id uuid primary key default gen_random_uuid(),
  kind text not null default 'listing' check (kind in ('listing', 'tour', 'contact', 'advertiser')),
  name text not null,
  email text not null,
  phone text,
  move_timing text,
  intended_use text,
  notes text,
  -- The brand whose site the visitor used, which signs their mail.
  brand text not null,
  -- A copy of each listing as it was asked about. It outlives changes to the listing, and the listing itself.
  listings jsonb not null default '[]',
  idempotency_key text unique,
  request_hash text not null,
  consented_at timestamptz not null default now(),
  created_at timestamptz not null default now(),
  company text,
  -- As clocks in New York read, such as 2027-01-05T14:30.
  tour_times text[] not null default '{}',
  -- The visit's first page. With one, a null referrer means that the browser named none. Without, both are unknown.
  landing_page text,
  referrer text,
  status text not null default 'new'
    check (status in ('new', 'contacted', 'touring', 'won', 'closed', 'spam')),
  version integer not null default 1,
  search_text text not null generated always as (lower(
    name || ' ' || email || ' ' || coalesce(company, '') || ' ' || coalesce(notes, '') || ' '
    || coalesce(phone || ' ' || regexp_replace(phone, '\D', '', 'g'), '') || ' '
    || jsonb_path_query_array(listings, '$[*].address')::text
    || jsonb_path_query_array(listings, '$[*].unit ? (@ != null)')::text
    || jsonb_path_query_array(listings, '$[*].neighborhood ? (@ != null)')::text
  )) stored
);
create index inquiries_recent on public.inquiries (created_at desc, id);
create index inquiries_by_status on public.inquiries (status, created_at desc, id) include (kind);
create index inquiries_text on public.inquiries using gin (search_text extensions.gin_trgm_ops);
alter table public.inquiries enable row level security;
grant select on public.inquiries to authenticated;
grant all on public.inquiries to service_role;
create policy "admins read" on public.inquiries for select to authenticated using ((select public.is_admin()));
create trigger next_version before update on public.inquiries for each row execute function private.next_version();

-- A visitor's list or open page may still name a listing that has been merged.
create function private.copy_listings(listing_ids uuid[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'slug', slug, 'address', address, 'unit', unit, 'floor', floor,
    'neighborhood', neighborhood, 'borough', borough, 'rent', rent, 'squareFeet', square_feet,
    'status', case when is_public then status else 'withdrawn' end, 'isSample', is_sample
  ) order by place), '[]')
  from unnest(listing_ids) with ordinality as wanted (named_id, place)
  join private.shown_listings() as listings on id = (select coalesce(merged_into, id) from private.shown_listings() where id = named_id)
  where private.has_page(listings)
$$;

create function private.queue_lead_mails(lead public.inquiries) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', template || ':' || lead.id, jsonb_build_object('template', template, 'inquiry', to_jsonb(lead))
  from unnest(array['inquiry-notice', 'inquiry-receipt']) as template
$$;

-- What a lead asks about one of its spaces, a question to a line. Null when it asks nothing.
create function private.questions_about(lead public.inquiries, listing uuid) returns text
language sql immutable as $$
  select string_agg(question, E'\n')
  from jsonb_array_elements(lead.listings) as asked, jsonb_array_elements_text(asked -> 'questions') as question
  where asked ->> 'id' = listing::text
$$;

-- Stores the inquiry, opens its conversations and queues both of its mails. A repeated key returns the first id.
create function public.submit_inquiry(form jsonb, listing_ids uuid[], visitor text, hourly_limit integer)
returns uuid
language plpgsql set search_path = '' as $$
declare
  sent public.inquiries := jsonb_populate_record(null::public.inquiries, form);
  stored public.inquiries;
  copies jsonb := private.copy_listings(listing_ids);
begin
  if sent.idempotency_key is not null then
    perform pg_advisory_xact_lock(hashtext('inquiry'), hashtext(sent.idempotency_key));
    select * into stored from public.inquiries where idempotency_key = sent.idempotency_key;
    if found and stored.request_hash = sent.request_hash then
      return stored.id;
    elsif found then
      raise sqlstate 'PT400' using message = 'This Idempotency-Key was already used for a different inquiry.';
    end if;
  end if;

  if jsonb_array_length(copies) <> cardinality(listing_ids) then
    raise sqlstate 'PT400' using hint = 'listingIds', message = case sent.kind
      when 'tour' then 'This space is no longer on the site.'
      else 'A space on your list is no longer on the site. Please remove it and try again.'
    end;
  end if;
  perform public.count_request('inquiry', visitor, hourly_limit, 3600);
  -- Each space's questions are on its copy, so they go wherever it does and nowhere else.
  if form ? 'questions' then
    select jsonb_agg(copy || jsonb_strip_nulls(jsonb_build_object('questions', form -> 'questions' -> listing_ids[place]::text)) order by place)
    into copies from jsonb_array_elements(copies) with ordinality as asked (copy, place);
  end if;

  insert into public.inquiries (
    kind, name, email, phone, company, move_timing, intended_use, tour_times, notes, brand, listings,
    landing_page, referrer, idempotency_key, request_hash
  )
  values (
    sent.kind, sent.name, sent.email, sent.phone, sent.company, sent.move_timing, sent.intended_use,
    coalesce(sent.tour_times, '{}'), sent.notes, sent.brand, copies,
    sent.landing_page, sent.referrer, sent.idempotency_key, sent.request_hash
  )
  returning * into stored;

  if sent.kind in ('listing', 'tour') and form ->> 'visit_id' is not null then
    insert into public.inquiring_visits (visit_id) values ((form ->> 'visit_id')::uuid) on conflict do nothing;
  end if;

  perform private.attach_leads(array[stored.id]);
  perform private.queue_lead_mails(stored);
  return stored.id;
end
$$;
grant execute on function public.submit_inquiry to service_role;
