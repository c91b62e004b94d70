create table public.former_holders (
  source_id uuid not null references public.sources on delete cascade,
  landlord_id uuid not null,
  left_at timestamptz not null default now(),
  primary key (source_id, landlord_id)
);

alter table public.former_holders
  enable row level security;

create table public.landlord_pages (
  landlord_id uuid primary key references public.landlords on delete cascade,
  is_on boolean not null default false,
  slug text unique,
  former_slugs text[] not null default '{}',
  name text,
  about text,
  -- {name, about, slug}. It waits for the operator, unless `declined_note` says why it was not taken.
  proposal jsonb,
  proposed_at timestamptz not null default now(),
  declined_note text,
  version integer not null default 1,
  updated_at timestamptz not null default now(),
  is_public boolean not null generated always as (is_on and name is not null) stored,
  is_waiting boolean not null generated always as (is_on and proposal is not null and declined_note is null) stored
);

alter table public.landlord_pages
  enable row level security;

create table public.listing_saves (
  listing_id uuid not null references public.listings on delete cascade,
  list_key text not null,
  saved_at timestamptz not null default now(),
  primary key (listing_id, list_key)
);

alter table public.listing_saves
  enable row level security;

create table public.weekly_mail_stops (
  user_id uuid primary key references auth.users on delete cascade
);

alter table public.weekly_mail_stops
  enable row level security;

create or replace function private.count_saves() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_saves (listing_id, list_key, saved_at) select listing_id, list_key, updated_at from added
  on conflict do nothing;
  return null;
end
$$;

create or replace function private.daily_figures(listing uuid, first_day date, held_since timestamptz)
returns table (day date, views integer, saves integer, inquiries integer, tours integer, email_presses integer)
language plpgsql stable as $$
declare
  family constant uuid[] := private.with_duplicates(listing);
  since constant timestamptz := greatest(first_day::timestamp at time zone 'America/New_York', held_since);
begin
  return query
  select private.new_york_date(moment),
    (count(*) filter (where what = 'view'))::integer,
    (count(*) filter (where what = 'save'))::integer,
    (count(*) filter (where what in ('listing', 'tour', 'contact')))::integer,
    (count(*) filter (where what = 'tour'))::integer,
    (count(*) filter (where what = 'press'))::integer
  from (
    select 'view', min(viewed_at) from public.listing_views where listing_id = any (family) group by visit_id
    union all
    select 'save', min(saved_at) from public.listing_saves where listing_id = any (family) group by list_key
    union all
    select 'press', clicked_at from public.email_clicks where listing_id = any (family)
    union all
    select kind, created_at from public.inquiries
    where jsonb_path_query_array(listings, '$[*].id') ?| family::text[] and status <> 'spam'
      and not exists (select from public.tenant_leads where inquiry_id = inquiries.id and verdict = 'disowned' offset 0)
    -- Keeps the look-up by listing, where the planner would read all of the period's rows by their date.
    offset 0
  ) as happened (what, moment)
  where moment >= since
  group by 1;
end
$$;

create or replace function private.held_since(listing uuid, holder uuid) returns timestamptz
language plpgsql stable as $$
declare
  claim constant timestamptz := (select claimed_at from private.shown_listings() where id = listing);
begin
  return nullif(greatest(claim, (
    select max(greatest(
      (select max(left_at) from public.former_holders where source_id = said.source_id and landlord_id <> holder),
      -- Another landlord's row that spoke for the space until it left their list.
      case when not is_listed and (claimed_at > claim or (claimed_at = claim and sources.landlord_id <> holder)) then changed_at end
    ))
    from private.shown_source_rows() as said join public.sources on sources.id = said.source_id
    where listing_id = listing
  )), 'epoch');
end
$$;

create or replace function private.landlord_link(listing uuid) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_build_object('slug', slug, 'name', name) from public.landlord_pages
    where is_public and landlord_id = (select private.landlord_of(listing))
  );
end
$$;

create or replace function private.note_former_holder() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.former_holders (source_id, landlord_id) select id, old.landlord_id from public.sources where id = old.id
  on conflict (source_id, landlord_id) do update set left_at = now();
  return null;
end
$$;

create or replace function private.publish_page_words(landlord uuid) returns void
language plpgsql as $$
declare
  page constant public.landlord_pages := (select pages from public.landlord_pages as pages where landlord_id = landlord);
  chosen text := page.proposal ->> 'slug';
  tries integer := 1;
begin
  perform pg_advisory_xact_lock(hashtext('landlord slug'));
  while exists (
    select from public.landlord_pages where landlord_id <> landlord and (slug = chosen or former_slugs @> array[chosen])
  ) loop
    tries := tries + 1;
    chosen := (page.proposal ->> 'slug') || '-' || tries;
  end loop;
  update public.landlord_pages set
    name = proposal ->> 'name', about = proposal ->> 'about', proposal = null, declined_note = null, updated_at = now(),
    slug = chosen, former_slugs = array_remove(array_remove(former_slugs || slug, null), chosen)
  where landlord_id = landlord;
end
$$;

create or replace function private.views_begin_on(first_day date) returns date
language sql stable as $$
  select day from private.new_york_date(coalesce((select min(viewed_at) from public.listing_views), now())) as day
  where day > first_day
$$;

create or replace function private.weekly_readers(landlord uuid) returns setof public.landlord_members
language sql stable as $$
  select * from public.landlord_members as members
  where landlord_id = landlord and not exists (select from public.weekly_mail_stops where user_id = members.user_id)
$$;

create or replace function public.contact_spaces(contact_id uuid, period_days integer, skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  contact public.asked_contacts;
  first_day constant date := private.new_york_date(now()) + 1 - period_days;
begin
  select * into contact from public.asked_contacts where id = contact_id;
  if not found then
    return null;
  end if;
  return (
    with theirs as materialized (select * from private.asked_spaces() where email = contact.email),
    shown as (
      select listings.* from theirs join private.shown_listings() as listings using (id)
      order by address, unit, floor, id offset skip limit take
    )
    select jsonb_build_object(
      'email', contact.email, 'askedOn', contact.asked_on, 'isStopped', contact.is_stopped,
      'viewsBeginOn', private.views_begin_on(first_day),
      'total', (select count(*) from theirs),
      'onMarket', (select count(*) from theirs where is_on_market),
      'spaces', coalesce(jsonb_agg((private.copy_listings(array[id]) -> 0) || jsonb_build_object(
        'freshness', public.listing_freshness(id),
        'views', views, 'saves', saves, 'inquiries', inquiries, 'emailPresses', email_presses
      ) order by address, unit, floor, id), '[]')
    )
    from shown, lateral (
      select coalesce(sum(views), 0) as views, coalesce(sum(saves), 0) as saves, coalesce(sum(inquiries), 0) as inquiries,
        coalesce(sum(email_presses), 0) as email_presses
      from private.daily_figures(id, first_day, private.held_since(id, private.landlord_of(id)))
    ) as figures
  );
end
$$;

create or replace function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'overdue', (select count(*) from public.conversations where waiting_since is not null and is_overdue),
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'reviews', (select count(*) from public.listing_proposals where state = 'waiting')
      + (select count(*) from private.offers_to_review())
      + (select count(*) from public.import_runs where review = 'waiting')
      + (select count(*) from public.landlord_pages where is_waiting),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'clashes', (select count(*) from private.open_clashes(null)),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'wanted', (select count(*) from private.posts_with_unread_notes()),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;

create or replace function public.forget_old_visits(kept_days integer) returns void
language sql set search_path = '' as $$
  delete from public.listing_views where viewed_at < now() - make_interval(days => kept_days);
  delete from public.listing_saves where saved_at < now() - make_interval(days => kept_days);
  delete from public.inquiring_visits where sent_on < private.new_york_date(now()) - kept_days;
$$;

create or replace function public.landlord_page(page_slug text, skip integer, take integer) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page public.landlord_pages;
begin
  select * into page from public.landlord_pages where slug = page_slug and is_public;
  if not found then
    return null;
  end if;
  return (
    with offered as materialized (
      select id, status, has_photo, address, unit from private.shown_listings()
      where id in (select private.listings_of(page.landlord_id)) and is_public and status <> 'leased'
    )
    select json_build_object(
      'slug', page.slug, 'name', page.name, 'about', page.about,
      'isSample', (select is_sample from public.landlords where id = page.landlord_id),
      'replyTime', public.reply_time(page.landlord_id),
      'total', (select count(*) from offered),
      'listings', private.listings_json(array(
        select id from offered order by status <> 'available', not has_photo, address, unit, id
        offset greatest(skip, 0) limit least(greatest(take, 0), 100)
      ))
    )
  );
end
$$;

create or replace function public.landlord_sitemap_entries() returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_array(slug, greatest(updated_at, (
    select max(updated_at) from private.shown_listings() where id in (select private.listings_of(landlord_id)) and is_public
  ))) order by slug), '[]')
  from public.landlord_pages where is_public
$$;

create or replace function public.landlord_slug(reference text) returns text
language sql stable security definer set search_path = '' as $$
  select slug from public.landlord_pages where is_public and (slug = reference or former_slugs @> array[reference])
$$;

create or replace function public.listing_figures(listing uuid, first_day date, as_member boolean default false) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  since timestamptz;
begin
  if as_member or not public.is_admin() then
    if (private.landlord_of(listing) = public.my_landlord()) is not true then
      raise sqlstate 'PT404' using message = 'There is no such listing.';
    end if;
    since := private.held_since(listing, public.my_landlord());
  end if;
  return jsonb_build_object(
    'listing', private.listings_json(array[listing]) -> 0,
    'heldSince', since,
    'viewsBeginOn', private.views_begin_on(first_day),
    'days', (select coalesce(jsonb_agg(figures order by day), '[]') from private.daily_figures(listing, first_day, since) as figures)
  );
end
$$;

create or replace function public.listing_page(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listing', private.listings_json(array[listings.id]) -> 0,
    'history', (
      select coalesce(jsonb_agg(
        jsonb_build_object('date', occurred_on, 'rent', event.rent, 'status', event.status, 'publication', event.publication)
        order by occurred_on, event.id
      ), '[]')
      from (
        select *, (rent, status, publication) is distinct from lag((rent, status, publication)) over (order by occurred_on, id) as is_change
        from (
          -- A rent roll's occupied space has no rent. An earlier figure may be its tenant's, read as an asking rent.
          select id, occurred_on, status, publication,
            case when not bool_or(status = 'leased' is true and rent is null) over (order by occurred_on desc, id desc) then rent end as rent
          from private.shown_events() where listing_id = listings.id and publication in ('published', 'withdrawn')
        ) as event
      ) as event
      where is_change
    ),
    'buildingSlug', (select slug from public.buildings where id = building_id and is_active),
    'landlordPage', private.landlord_link(listings.id),
    'similar', private.listings_json(private.similar_listings(listings, 6))
  )
  from private.shown_listings() as listings
  where slug = page_slug and private.has_page(listings)
$$;

create or replace function public.meets_limits(listing uuid, limits jsonb) returns boolean[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan set jit = off as $$
declare
  one jsonb;
  verdicts boolean[] := '{}';
begin
  for one in select jsonb_array_elements(limits) loop
    verdicts := verdicts || exists (select from private.matching_listings(one) where id = listing);
  end loop;
  return verdicts;
end
$$;

create or replace function public.queue_weekly_figures(monday date) returns void
language sql set search_path = '' as $$
  insert into public.jobs (kind, key, payload)
  select 'weekly-figures', concat_ws(':', 'weekly-figures', monday, id), jsonb_build_object('landlordId', id, 'monday', monday)
  from public.landlords
  where not is_sample and private.new_york_date(created_at) < monday + 7
    and not exists (select from public.jobs where key = concat_ws(':', 'weekly-figures', monday, landlords.id))
  order by id
  on conflict (key) do nothing
$$;

create or replace function public.queue_weekly_mails(landlord uuid, monday date, summary jsonb) returns void
language sql set search_path = '' as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', 'weekly-mail', monday, user_id), jsonb_build_object(
    'template', 'weekly-figures', 'landlordId', landlord, 'userId', user_id, 'monday', monday, 'summary', summary
  )
  from private.weekly_readers(landlord)
  order by user_id
  on conflict (key) do nothing
$$;

create or replace function public.recent_searches(first_day date, last_day date, take integer) returns json
language sql stable set search_path = '' as $$
  with latest as materialized (
    select filters_applied, session_id, searched_at from public.search_events
    where searched_at >= first_day::timestamp at time zone 'America/New_York'
      and searched_at < (last_day + 1)::timestamp at time zone 'America/New_York'
      and filters_applied <> '{}'
    order by searched_at desc limit take
  )
  select json_build_object(
    'cutOn', (select private.new_york_date(min(searched_at)) from latest having count(*) = take),
    'searches', coalesce(json_agg(json_build_array(filters_applied, visit, extract(epoch from moment) * 1000)), '[]')
  )
  from (
    select filters_applied, dense_rank() over (order by session_id) as visit, max(searched_at) as moment
    from latest group by session_id, filters_applied
  ) as searches
$$;

create or replace function public.reply_time(landlord uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_object(
      'tenants', count(*), 'replies', count(minutes),
      'minutes', case when count(minutes) >= 5 then (array_agg(minutes order by minutes nulls last))[count(*) / 2 + 1] end
    )
    from private.reply_minutes(landlord) where asked_at > now() - interval '90 days'
  );
end
$$;

create or replace function public.review_landlord_page(landlord uuid, known_version integer, verdict text, note text default null)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  page public.landlord_pages;
begin
  perform private.refuse_non_admin();
  select * into page from public.landlord_pages where landlord_id = landlord and version = known_version for update;
  if not found or not (case verdict when 'take-down' then page.name is not null else page.proposal is not null end) then
    raise sqlstate 'PT409' using message = 'This page has changed since you opened it. Reload, and read it again.';
  end if;

  if verdict = 'approve' then
    perform private.publish_page_words(landlord);
  elsif verdict = 'decline' then
    update public.landlord_pages set declined_note = note where landlord_id = landlord;
  else
    update public.landlord_pages set
      proposal = coalesce(proposal, jsonb_build_object('name', name, 'about', about, 'slug', slug)),
      name = null, about = null, declined_note = note
    where landlord_id = landlord;
  end if;
end
$$;

create or replace function public.save_landlord_page(landlord uuid, known_version integer, switched_on boolean, words jsonb)
returns public.landlord_pages
language plpgsql set search_path = '' as $$
declare
  reviewed boolean;
  page public.landlord_pages;
  is_new boolean;
  was_waiting boolean;
begin
  select is_reviewed into strict reviewed from public.landlords where id = landlord for no key update;
  select * into page from public.landlord_pages where landlord_id = landlord for update;
  if coalesce(page.version, 0) <> known_version then
    perform private.refuse_conflict();
  end if;
  is_new := (page.name, page.about) is distinct from (words ->> 'name', words ->> 'about');
  was_waiting := coalesce(page.is_waiting, false);

  insert into public.landlord_pages (landlord_id) values (landlord) on conflict do nothing;
  update public.landlord_pages set
    is_on = switched_on,
    proposal = case when is_new then words end,
    proposed_at = case when was_waiting then proposed_at else now() end,
    -- Words that were declined are not asked about again.
    declined_note = case when proposal - 'slug' = words - 'slug' then declined_note end
  where landlord_id = landlord returning * into page;

  if is_new and not reviewed and page.declined_note is null then
    perform private.publish_page_words(landlord);
    select * into page from public.landlord_pages where landlord_id = landlord;
  elsif page.is_waiting and not was_waiting then
    perform private.tell_desk_of_reviews();
  end if;
  return page;
end
$$;

create or replace function public.waiting_reviews() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('landlord', name, 'total', total) order by since), '[]')
  from (
    select landlord_id, count(*) as total, min(since) as since
    from (
      select landlord_id, sent_at as since from public.listing_proposals where state = 'waiting'
      union all
      select landlord_id, created_at from private.offers_to_review()
      union all
      select landlord_id, started_at from public.import_runs where review = 'waiting'
      union all
      select landlord_id, proposed_at from public.landlord_pages where is_waiting
    ) as changes
    group by landlord_id
  ) as waiting
  join public.landlords on id = landlord_id
$$;

create or replace function public.week_of_figures(landlord uuid, monday date, busiest integer, quietest integer) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '60s' as $$
begin
  if not exists (select from private.weekly_readers(landlord)) then
    return null;
  end if;
  return (
    with theirs as materialized (
      select id, private.is_on_market(listings) as is_on_market, private.held_since(id, landlord) as held_since
      from private.shown_listings() as listings
      where id in (select private.listings_of(landlord)) and private.has_page(listings)
    ), days as materialized (
      select id, figures.* from theirs, private.daily_figures(id, monday - 7, held_since) as figures where day < monday + 7
    ), week as materialized (
      select id, is_on_market, held_since, coalesce(sum(views), 0) as views, coalesce(sum(saves), 0) as saves,
        coalesce(sum(inquiries), 0) as inquiries, coalesce(sum(tours), 0) as tours
      from theirs left join (select * from days where day >= monday) as days using (id)
      group by id, is_on_market, held_since
    ), busy as materialized (
      select *, row_number() over (order by inquiries desc, saves desc, views desc, id) as place
      from week where views + saves + inquiries > 0 order by place limit busiest
    ), quiet as (
      -- Among many that are alike, each week names others.
      select *, busiest + row_number() over (order by views, md5(id::text || monday)) as place
      from week where is_on_market and inquiries = 0 and id not in (select id from busy) order by place limit quietest
    )
    select jsonb_build_object(
      'onMarket', count(*) filter (where is_on_market),
      'week', jsonb_build_object(
        'views', coalesce(sum(views), 0), 'saves', coalesce(sum(saves), 0),
        'inquiries', coalesce(sum(inquiries), 0), 'tours', coalesce(sum(tours), 0)
      ),
      'weekBefore', (
        select jsonb_build_object(
          'views', coalesce(sum(views), 0), 'saves', coalesce(sum(saves), 0),
          'inquiries', coalesce(sum(inquiries), 0), 'tours', coalesce(sum(tours), 0)
        ) from days where day < monday
      ),
      'spaces', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'listing', private.listings_json(array[id]) -> 0, 'heldSince', held_since, 'isQuiet', place > busiest,
          'figures', jsonb_build_object('views', views, 'saves', saves, 'inquiries', inquiries, 'tours', tours)
        ) order by place), '[]')
        from (select * from busy union all select * from quiet) as named
      )
    )
    from week
  );
end
$$;

create index inquiries_by_listing on public.inquiries using gin (jsonb_path_query_array(listings, '$[*].id'))
  with (fastupdate = off);

create index landlord_pages_former_slugs on public.landlord_pages using gin (former_slugs);

create index listing_saves_age on public.listing_saves (saved_at);

create trigger bump_on_change after update on public.landlord_pages
  for each row when ((old.is_public or new.is_public) and (old.is_public, old.name, old.about) is distinct from (new.is_public, new.name, new.about))
  execute function private.bump_content_version('listings');

create trigger bump_on_delete after delete on public.landlord_pages
  for each row when (old.is_public) execute function private.bump_content_version('listings');

create trigger next_version before update on public.landlord_pages for each row execute function private.next_version();

create trigger count_saves after insert on public.saved_listings
  referencing new table as added
  for each statement execute function private.count_saves();

create trigger bump_landlord_pages after update of landlord_id on public.sources
  for each row when (old.landlord_id is distinct from new.landlord_id)
  execute function private.bump_content_version('listings');

create trigger note_former_holder after update of landlord_id on public.sources
  for each row when (old.landlord_id is not null and old.landlord_id is distinct from new.landlord_id)
  execute function private.note_former_holder();

create policy "server only" on public.former_holders for all to service_role using (true);

create policy "admins read" on public.landlord_pages for select to authenticated using ((select public.is_admin()));

create policy "members read their own" on public.landlord_pages for select to authenticated
  using (landlord_id = (select public.my_landlord()));

create policy "server only" on public.listing_saves for all to service_role using (true);

create policy "server only" on public.weekly_mail_stops for all to service_role using (true);
revoke all on function private.count_saves() from public;
grant execute on function private.count_saves() to service_role;
revoke all on function private.daily_figures(uuid, date, timestamp with time zone) from public;
grant execute on function private.daily_figures(uuid, date, timestamp with time zone) to service_role;
revoke all on function private.held_since(uuid, uuid) from public;
grant execute on function private.held_since(uuid, uuid) to service_role;
revoke all on function private.landlord_link(uuid) from public;
grant execute on function private.landlord_link(uuid) to service_role;
revoke all on function private.note_former_holder() from public;
grant execute on function private.note_former_holder() to service_role;
revoke all on function private.publish_page_words(uuid) from public;
grant execute on function private.publish_page_words(uuid) to service_role;
revoke all on function private.views_begin_on(date) from public;
grant execute on function private.views_begin_on(date) to service_role;
revoke all on function private.weekly_readers(uuid) from public;
grant execute on function private.weekly_readers(uuid) to service_role;
revoke all on function public.landlord_page(text, integer, integer) from public;
grant execute on function public.landlord_page(text, integer, integer) to anon, authenticated, service_role;
revoke all on function public.landlord_sitemap_entries() from public;
grant execute on function public.landlord_sitemap_entries() to anon, authenticated, service_role;
revoke all on function public.landlord_slug(text) from public;
grant execute on function public.landlord_slug(text) to anon, authenticated, service_role;
revoke all on function public.listing_figures(uuid, date, boolean) from public;
grant execute on function public.listing_figures(uuid, date, boolean) to authenticated;
revoke all on function public.meets_limits(uuid, jsonb) from public;
grant execute on function public.meets_limits(uuid, jsonb) to service_role;
revoke all on function public.queue_weekly_figures(date) from public;
grant execute on function public.queue_weekly_figures(date) to service_role;
revoke all on function public.queue_weekly_mails(uuid, date, jsonb) from public;
grant execute on function public.queue_weekly_mails(uuid, date, jsonb) to service_role;
revoke all on function public.recent_searches(date, date, integer) from public;
grant execute on function public.recent_searches(date, date, integer) to service_role;
revoke all on function public.reply_time(uuid) from public;
grant execute on function public.reply_time(uuid) to service_role;
revoke all on function public.review_landlord_page(uuid, integer, text, text) from public;
grant execute on function public.review_landlord_page(uuid, integer, text, text) to authenticated;
revoke all on function public.save_landlord_page(uuid, integer, boolean, jsonb) from public;
grant execute on function public.save_landlord_page(uuid, integer, boolean, jsonb) to service_role;
revoke all on function public.week_of_figures(uuid, date, integer, integer) from public;
grant execute on function public.week_of_figures(uuid, date, integer, integer) to service_role;
grant all on table public.former_holders to service_role;
grant select on table public.landlord_pages to authenticated;
grant all on table public.landlord_pages to service_role;
grant all on table public.listing_saves to service_role;
grant all on table public.weekly_mail_stops to service_role;
