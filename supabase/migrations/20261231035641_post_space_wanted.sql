create table public.wanted_posts (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references public.tenants on delete cascade,
  -- The key under which mail that this address has not answered is counted.
  inbox_key text not null,
  brand text not null,
  -- The search as an address has it, and as private.matching_listings reads it. It holds no typed words.
  search jsonb not null,
  filters jsonb not null,
  -- [{limit, patch}]. Each patch eases one limit of `filters`, and its nulls remove keys.
  easings jsonb not null,
  -- No rule can tell whether free text names its writer, so landlords see a note only once the desk has read it.
  note text,
  note_state text not null default 'waiting' check (note_state in ('waiting', 'shown', 'kept')),
  requested_at timestamptz not null default now(),
  -- Both are null until the address's owner confirms it.
  posted_at timestamptz,
  expires_at timestamptz,
  withdrawn_at timestamptz,
  removed_at timestamptz,
  -- The private.catalogue_stamp that its matches were found under.
  matched_stamp text,
  matched_at timestamptz,
  is_sample boolean not null default false
);

alter table public.wanted_posts
  enable row level security;

create or replace function private.catalogue_stamp() returns text
language sql stable as $$
  select concat_ws(
    ' ', (select version from public.content_versions where topic = 'listings'), private.new_york_date(now()),
    (select md5(string_agg(id::text || landlord_id, '' order by id)) from public.sources where landlord_id is not null)
  )
$$;

create or replace function private.follow_deleted_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  affected constant uuid[] := array(select id from public.conversations where tenant_id = old.tenant_id);
begin
  perform from public.tenants where id = old.tenant_id for update;
  delete from public.conversation_events where inquiry_id = old.inquiry_id;
  delete from public.conversations where id = any (affected)
    and not exists (select from public.conversation_events where conversation_id = conversations.id and kind = 'inquiry');
  perform private.restate(affected);
  delete from public.tenants
  where id = old.tenant_id and private.is_idle_tenant(id);
  return null;
end
$$;

create or replace function private.is_idle_tenant(tenant uuid) returns boolean
language sql stable as $$
  select not exists (select from public.tenant_leads where tenant_id = tenant)
    and not exists (select from public.wanted_posts where tenant_id = tenant)
$$;

create or replace function private.is_on_offer(listing public.listings) returns boolean
language sql immutable as $$
  select listing.is_public and listing.status in ('available', 'coming-soon')
$$;

create or replace function private.live_posts() returns setof public.wanted_posts
language sql stable as $$
  select * from public.wanted_posts where expires_at > now() and withdrawn_at is null and removed_at is null
$$;

create or replace function private.lock_post(post_id uuid) returns public.wanted_posts
language sql as $$
  select from public.tenants where id = (select tenant_id from public.wanted_posts where id = post_id) for no key update;
  select * from public.wanted_posts where id = post_id for update;
$$;

create or replace function private.match_post(post public.wanted_posts) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  -- A post that thousands of spaces suit needs no more.
  most_found constant integer := 5000;
  kept_for_each constant integer := 5;
  -- Read first, so that a change during the search leaves the post due again.
  stamp constant text := private.catalogue_stamp();
  search record;
  more jsonb;
  found_spaces jsonb := '[]';
begin
  for search in select * from private.searches_of(post) loop
    execute $find$
      select coalesce(jsonb_agg(near), '[]') from (
        select id, updated_at, $2 as missed, case $2
          when 'none' then -1
          when 'price' then greatest(rent / nullif(($3 ->> 'maxPrice')::numeric, 0) - 1, 1 - rent / nullif(($3 ->> 'minPrice')::numeric, 0))
          when 'rate' then greatest(rent_per_sq_ft / nullif(($3 ->> 'maxRate')::numeric, 0) - 1, 1 - rent_per_sq_ft / nullif(($3 ->> 'minRate')::numeric, 0))
          when 'size' then greatest(square_feet / nullif(($3 ->> 'maxSize')::numeric, 0) - 1, 1 - square_feet / nullif(($3 ->> 'minSize')::numeric, 0))
          -- Any other miss ranks as a tenth off.
          else 0.1
        end as distance
        from private.matching_listings($1) where status in ('available', 'coming-soon') limit $4
      ) as near
    $find$ into more using search.filters, search.missed, post.filters, most_found;
    found_spaces := found_spaces || more;
    exit when search.missed = 'none' and jsonb_array_length(more) = most_found;
  end loop;

  delete from public.wanted_matches where post_id = post.id;
  with near as materialized (
    select distinct on (id) *
    from jsonb_to_recordset(found_spaces) as space (id uuid, updated_at timestamptz, missed text, distance numeric)
    order by id, missed <> 'none'
  ), ranked as (
    select near.*, landlord_id, row_number() over (order by distance, near.id) as closeness,
      row_number() over (partition by landlord_id order by distance, near.id) as own_place
    from near
    left join private.best_rows(array(select id from near), as_shown => true) as speaking on speaking.listing_id = near.id
    left join public.sources on sources.id = speaking.source_id
  )
  insert into public.wanted_matches (post_id, listing_id, landlord_id, missed, listing_updated_at, closeness)
  select post.id, id, landlord_id, missed, updated_at, closeness from ranked where own_place <= kept_for_each;

  update public.wanted_posts set matched_stamp = stamp, matched_at = clock_timestamp() where id = post.id;
end
$$;

create or replace function private.may_offer(landlord uuid, listing uuid) returns boolean
language sql stable as $$
  select case when landlord is null then not exists (select from public.handed_landlords where landlord_id = holder)
    else holder is not distinct from landlord end
  from private.landlord_of(listing) as holder
$$;

create or replace function private.missed_limit(post public.wanted_posts, listing uuid) returns text
language plpgsql stable as $$
declare
  search record;
  is_found boolean;
begin
  for search in select * from private.searches_of(post) loop
    execute 'select exists (select from private.matching_listings($1) where id = $2)' into is_found using search.filters, listing;
    if is_found then
      return search.missed;
    end if;
  end loop;
  return null;
end
$$;

create or replace function private.offering_side(as_desk boolean) returns uuid
language plpgsql stable as $$
begin
  if as_desk then
    perform private.refuse_non_admin();
    return null;
  elsif public.my_landlord() is null then
    raise sqlstate 'PT403' using message = 'Only a landlord’s member can do that.';
  end if;
  return public.my_landlord();
end
$$;

create or replace function private.offers_json(post public.wanted_posts, offer_ids uuid[]) returns jsonb
language plpgsql stable as $$
begin
  return jsonb_build_object('offers', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', offer.id, 'state', state, 'obstacle', private.obstacle_to(offer), 'sender', sender, 'message', message,
      'refusal', refusal, 'offeredOn', private.new_york_date(created_at), 'space', space,
      'conversation', (
        select jsonb_build_object('id', id, 'leadId', case when public.is_admin() then inquiry_id end)
        from public.conversations where id = conversation_id
      ),
      'listing', shown.listing, 'missed', shown.missed
    ) order by created_at desc), '[]')
    from public.wanted_offers as offer
    left join lateral (
      select private.listings_json(array[id]) -> 0 as listing,
        case when state in ('held', 'open', 'declined') then private.known_miss(post, listings) end as missed
      from private.shown_listings() as listings where id = private.kept_id(offer.listing_id) and is_public
      offset 0
    ) as shown on true
    where offer.id = any (offer_ids)
  ));
end
$$;

create or replace function private.old_posts(days_to_confirm integer, retention_days integer) returns setof public.wanted_posts
language sql stable as $$
  select * from public.wanted_posts
  where case when posted_at is null then requested_at < now() - make_interval(days => days_to_confirm)
    else least(expires_at, withdrawn_at, removed_at) < now() - make_interval(days => retention_days) end
$$;

create or replace function private.post_json(post public.wanted_posts) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', post.id, 'filters', post.search, 'state', state, 'isSample', post.is_sample,
    'note', case when post.note_state = 'shown' and state = 'live' then post.note end,
    'postedOn', private.new_york_date(post.posted_at), 'endsOn', private.new_york_date(post.expires_at)
  )
  from (
    select case
      when post.removed_at is not null then 'removed'
      when post.withdrawn_at is not null then 'withdrawn'
      when post.posted_at is null then 'unconfirmed'
      when post.expires_at <= now() then 'expired'
      else 'live'
    end
  ) as standing (state)
$$;

create or replace function private.posts_with_unread_notes() returns setof uuid
language sql stable as $$
  select id from private.live_posts() where note is not null and note_state = 'waiting'
$$;

create or replace function private.searches_of(post public.wanted_posts) returns table (missed text, filters jsonb)
language sql immutable as $$
  select missed, filters from (
    select 0::bigint, 'none', post.filters
    union all
    select place, easing ->> 'limit', jsonb_strip_nulls(post.filters || (easing -> 'patch'))
    from jsonb_array_elements(post.easings) with ordinality as easings (easing, place)
  ) as searches (place, missed, filters)
  order by place
$$;

create or replace function private.send_offer(offer uuid, post public.wanted_posts) returns void
language plpgsql as $$
declare
  mails constant uuid[] := array(
    select mail_id from public.wanted_offers where post_id in (select id from public.wanted_posts where tenant_id = post.tenant_id)
  );
  mail uuid;
begin
  select id into mail from public.jobs where id = any (mails) and state = 'waiting' and attempts = 0 limit 1 for update;
  if not found and not post.is_sample then
    mail := gen_random_uuid();
    insert into public.jobs (id, kind, key, payload, run_at) values (
      mail, 'mail', 'wanted-offers:' || mail, jsonb_build_object('template', 'wanted-offers', 'mailId', mail),
      greatest(now() + interval '5 minutes', (select max(coalesce(finished_at, now())) from public.jobs where id = any (mails)) + interval '60 minutes')
    );
  end if;
  update public.wanted_offers set state = 'open', mail_id = mail where id = offer;
end
$$;

create or replace function private.spaces_to_offer(landlord uuid, post public.wanted_posts) returns jsonb
language plpgsql stable as $$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object('listing', private.listings_json(array[id]) -> 0, 'missed', missed) order by closeness), '[]')
    from (
      select listings.id, private.known_miss(post, listings) as missed, closeness
      from (select * from private.unoffered_matches(landlord) where post_id = post.id order by closeness limit 5) as match,
      lateral (select * from private.shown_listings() where id = match.listing_id offset 0) as listings
      where private.is_on_offer(listings) and private.may_offer(landlord, listings.id)
      offset 0
    ) as near
    where missed is not null
  );
end
$$;

create or replace function private.whole_post_json(post public.wanted_posts) returns jsonb
language sql stable as $$
  select private.post_json(post) || jsonb_build_object('note', post.note, 'noteState', post.note_state)
$$;

create or replace function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.inquiries
  where id in (select inquiry_id from public.tenant_leads join public.tenants on tenants.id = tenant_id where is_sample);
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_rows where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.tenants where is_sample;
  delete from public.artists where is_sample;
  delete from public.landlords where is_sample;
  return true;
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
      + (select count(*) from private.offers_to_review()),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'wanted', (select count(*) from private.posts_with_unread_notes()),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;

create or replace function public.decline_wanted_offer(tenant uuid, offer_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  if (private.lock_own_offer(tenant, offer_id)).state = 'agreed' then
    raise sqlstate 'PT409' using message = 'You have already agreed to talk. If you have changed your mind, say so in the conversation.';
  end if;
  update public.wanted_offers set state = 'declined' where id = offer_id and state = 'open';
end
$$;

create or replace function public.desk_wanted_posts(tab text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    with listed as materialized (
      select 'notes' as list, id from private.posts_with_unread_notes() as id
      union
      select 'review', post_id from private.offers_to_review()
    )
    select jsonb_build_object(
      'counts', jsonb_build_object(
        'notes', (select count(*) from listed where list = 'notes'), 'review', (select count(*) from listed where list = 'review'),
        'all', (select count(*) from public.wanted_posts where posted_at is not null)
      ),
      'posts', (
        select coalesce(jsonb_agg(
          private.whole_post_json(post) || jsonb_build_object('email', email)
            || private.offers_json(post, array(select id from public.wanted_offers where post_id = post.id))
          order by posted_at desc, post.id
        ), '[]')
        from (
          select id from public.wanted_posts where posted_at is not null and (tab = 'all' or id in (select id from listed where list = tab))
          order by posted_at desc, id offset skip limit take
        ) as page
        join public.wanted_posts as post using (id)
        join public.tenants on tenants.id = tenant_id
      )
    )
  );
end
$$;

create or replace function public.forget_old_posts(days_to_confirm integer, retention_days integer) returns void
language plpgsql set search_path = '' as $$
declare
  due constant uuid[] := array(select id from private.old_posts(days_to_confirm, retention_days) limit 1000);
  owners constant uuid[] := array(
    select id from public.tenants where id in (select tenant_id from public.wanted_posts where id = any (due))
    for update skip locked
  );
begin
  -- Asked again under the lock, since one may have just been put up again.
  delete from public.wanted_posts
  where tenant_id = any (owners) and id in (select id from private.old_posts(days_to_confirm, retention_days));
  delete from public.tenants where id = any (owners) and private.is_idle_tenant(id);
end
$$;

create or replace function public.has_unmatched_posts() returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.live_posts() where matched_stamp is distinct from (select private.catalogue_stamp()))
$$;

create or replace function public.match_wanted_posts() returns boolean
language plpgsql set search_path = '' as $$
declare
  deadline constant timestamptz := clock_timestamp() + interval '250 milliseconds';
  post public.wanted_posts;
begin
  while clock_timestamp() < deadline loop
    select * into post from public.wanted_posts
    where id in (select id from private.live_posts()) and matched_stamp is distinct from (select private.catalogue_stamp())
    order by matched_at nulls first limit 1 for no key update skip locked;
    if not found then
      return false;
    end if;
    perform private.match_post(post);
  end loop;
  return true;
end
$$;

create or replace function public.moderate_wanted_post(post uuid, is_note_shown boolean default null, is_removed boolean default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  update public.wanted_posts set
    note_state = case is_note_shown when true then 'shown' when false then 'kept' else note_state end,
    removed_at = case is_removed when true then coalesce(removed_at, now()) when false then null else removed_at end,
    matched_stamp = null
  where id = post and posted_at is not null;
  if not found then
    raise sqlstate 'PT404' using message = 'This post is no longer here. Please reload the page.';
  end if;
end
$$;

create or replace function public.put_up_wanted_post(tenant uuid, post uuid, days integer, most_live integer) returns void
language plpgsql set search_path = '' as $$
declare
  own public.wanted_posts := private.lock_post(post);
  earlier public.wanted_posts;
begin
  if own.tenant_id is distinct from tenant then
    raise sqlstate 'PT404' using message = 'This post is no longer here. Please reload the page.';
  end if;
  select * into earlier from public.wanted_posts
  where tenant_id = tenant and id <> post and search = own.search and posted_at is not null for update;
  if coalesce(own.removed_at, earlier.removed_at) is not null then
    raise sqlstate 'PT409' using message = 'The leasing desk removed this post, so it cannot be put up again.';
  end if;
  update public.wanted_offers set post_id = post where post_id = earlier.id;
  update public.wanted_asides set post_id = post where post_id = earlier.id;
  delete from public.wanted_posts where id = earlier.id;

  if most_live <= (select count(*) from private.live_posts() where tenant_id = tenant and id <> post) then
    raise sqlstate 'PT409' using message = format('You have %s posts up, which is the most. Withdraw one first.', most_live);
  end if;
  update public.wanted_posts
  set posted_at = coalesce(posted_at, earlier.posted_at, now()), expires_at = now() + make_interval(days => days), withdrawn_at = null
  where id = post returning * into own;
  delete from public.rate_limits where scope in ('inbox-day', 'inbox-month') and subject = own.inbox_key;
  perform private.match_post(own);
end
$$;

create or replace function public.request_tenant_link(address text, site_brand text, daily_limit integer) returns void
language plpgsql set search_path = '' as $$
declare
  tenant constant uuid := (
    select id from public.tenants where email = lower(address) and not is_sample
      and (exists (select from public.conversations where tenant_id = tenants.id and not is_void)
        or exists (select from public.wanted_posts where tenant_id = tenants.id and posted_at is not null))
  );
begin
  if tenant is not null then
    perform public.count_request('tenant-link', tenant::text, daily_limit, 86400);
    perform private.queue_tenant_link(tenant, site_brand);
  end if;
exception when sqlstate 'PT429' then
  return;
end
$$;

create or replace function public.request_wanted_post(address text, wanted jsonb, visitor text, limits jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  sent constant public.wanted_posts := jsonb_populate_record(null::public.wanted_posts, wanted);
  most_unconfirmed constant integer := 5;
  tenant uuid;
  post public.wanted_posts;
begin
  perform public.count_request('post-wanted', visitor, (limits ->> 'visitorHour')::integer, 3600);
  tenant := private.tenant_of(address);

  select * into post from public.wanted_posts
  where tenant_id = tenant and posted_at is null and search = sent.search and note is not distinct from sent.note;
  if not found then
    insert into public.wanted_posts (tenant_id, inbox_key, brand, search, filters, easings, note)
    values (tenant, sent.inbox_key, sent.brand, sent.search, sent.filters, sent.easings, sent.note)
    returning * into post;
  elsif post.requested_at > now() - interval '1 minute' and post.withdrawn_at is null then
    return;
  else
    update public.wanted_posts set requested_at = now(), withdrawn_at = null where id = post.id;
  end if;

  delete from public.wanted_posts where id in (
    select id from public.wanted_posts where tenant_id = tenant and posted_at is null
    order by requested_at desc offset most_unconfirmed
  );
  perform private.mail_on_request(sent.inbox_key, jsonb_build_object('template', 'confirm-wanted', 'postId', post.id), limits);
end
$$;

create or replace function public.set_post_aside(as_desk boolean, post uuid, is_aside boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  landlord constant uuid := private.offering_side(as_desk);
begin
  if is_aside then
    insert into public.wanted_asides (post_id, landlord_id)
    select id, landlord from private.live_posts() where id = post and id in (select post_id from private.unoffered_matches(landlord))
    on conflict do nothing;
  else
    delete from public.wanted_asides where post_id = post and landlord_id is not distinct from landlord;
  end if;
end
$$;

create or replace function public.unmet_demand(first_day date, last_day date, size_edges integer[], budget_tops integer[]) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  period constant tstzrange := tstzrange(
    first_day::timestamp at time zone 'America/New_York', (last_day + 1)::timestamp at time zone 'America/New_York'
  );
begin
  return (
    with asked as materialized (
      select true as is_post, id as asker, search, is_sample from public.wanted_posts
      where posted_at >= lower(period) and posted_at < upper(period) and removed_at is null
      union
      select false, session_id, filters_applied, false from public.search_events
      where searched_at >= lower(period) and searched_at < upper(period) and results_count = 0 and filters_applied <> '{}'
    ), named as (
      select distinct is_post, asker, subject, key
      from asked, jsonb_to_record(search) as wanted ("minSize" integer, "maxSize" integer, "minPrice" integer, "maxPrice" integer),
      lateral (
        select 'neighborhoods', jsonb_path_query(search, '$.neighborhood[*]') #>> '{}'
        union all
        select 'boroughs', jsonb_path_query(search, '$.borough[*]') #>> '{}' where not search ? 'neighborhood'
        union all
        select 'sizes', width_bucket(coalesce((("minSize"::bigint + "maxSize") / 2)::integer, nullif("minSize", 0), "maxSize" - 1), size_edges)::text
        union all
        select 'budgets', width_bucket(coalesce("maxPrice" - 1, nullif("minPrice", 0)), budget_tops)::text
      ) as keys (subject, key)
      where key is not null
    ), tallies as (
      select subject, key, count(*) filter (where is_post) as posts, count(*) filter (where not is_post) as visits
      from named group by subject, key
    )
    select jsonb_build_object(
      'posts', count(*) filter (where is_post), 'visits', count(distinct asker) filter (where not is_post),
      'hasSamplePosts', coalesce(bool_or(is_sample), false), 'neighborhoods', '[]'::jsonb, 'boroughs', '[]'::jsonb,
      'sizes', '[]'::jsonb, 'budgets', '[]'::jsonb
    ) || (
      select coalesce(jsonb_object_agg(subject, list), '{}')
      from (
        select subject, jsonb_agg(jsonb_build_object('key', key, 'posts', posts, 'visits', visits)) as list from tallies group by subject
      ) as lists
    )
    from asked
  );
end
$$;

create or replace function public.wanted_board(as_desk boolean, tab text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  landlord constant uuid := private.offering_side(as_desk);
begin
  return (
    with offered as materialized (
      select post_id as id, max(created_at) as at from private.offers_by(landlord) where state <> 'refused' group by post_id
    ), listed as materialized (
      select id, at, 'offered' as list from offered
      union all
      select id, posted_at, case
        when exists (select from public.wanted_asides where post_id = post.id and landlord_id is not distinct from landlord) then 'aside'
        else 'open'
      end
      from private.live_posts() as post
      where id in (select post_id from private.unoffered_matches(landlord)) and id not in (select id from offered)
    ), shown as materialized (
      select at, list, private.post_json(post)
        || private.offers_json(post, array(select id from private.offers_by(landlord) where post_id = post.id))
        || jsonb_build_object('spaces', case
          when private.post_json(post) ->> 'state' = 'live' then private.spaces_to_offer(landlord, post) else '[]'
        end) as entry
      from (select * from listed where list = tab order by at desc, id offset greatest(skip, 0) limit least(take, 50)) as page
      join public.wanted_posts as post using (id)
    )
    select jsonb_build_object(
      'counts', (
        select jsonb_build_object(
          'open', count(*) filter (where list = 'open'), 'offered', count(*) filter (where list = 'offered'),
          'aside', count(*) filter (where list = 'aside')
        ) from listed
      ),
      -- A space may have changed hands, or been leased, in the minute since it was matched.
      'posts', (select coalesce(jsonb_agg(entry order by at desc), '[]') from shown where list = 'offered' or entry -> 'spaces' <> '[]')
    )
  );
end
$$;

create or replace function public.withdraw_wanted_post(tenant uuid, post uuid) returns void
language sql set search_path = '' as $$
  update public.wanted_posts set withdrawn_at = now() where id = post and tenant_id = tenant and withdrawn_at is null;
$$;

create index wanted_posts_live on public.wanted_posts (expires_at) where withdrawn_at is null and removed_at is null;

create index wanted_posts_recent on public.wanted_posts (posted_at desc);

create index wanted_posts_tenant on public.wanted_posts (tenant_id);

create policy "admins read" on public.wanted_posts for select to authenticated using ((select public.is_admin()));
revoke all on function private.catalogue_stamp() from public;
grant execute on function private.catalogue_stamp() to service_role;
revoke all on function private.is_idle_tenant(uuid) from public;
grant execute on function private.is_idle_tenant(uuid) to service_role;
revoke all on function private.is_on_offer(public.listings) from public;
grant execute on function private.is_on_offer(public.listings) to service_role;
revoke all on function private.live_posts() from public;
grant execute on function private.live_posts() to service_role;
revoke all on function private.lock_post(uuid) from public;
grant execute on function private.lock_post(uuid) to service_role;
revoke all on function private.match_post(public.wanted_posts) from public;
grant execute on function private.match_post(public.wanted_posts) to service_role;
revoke all on function private.may_offer(uuid, uuid) from public;
grant execute on function private.may_offer(uuid, uuid) to service_role;
revoke all on function private.missed_limit(public.wanted_posts, uuid) from public;
grant execute on function private.missed_limit(public.wanted_posts, uuid) to service_role;
revoke all on function private.offering_side(boolean) from public;
grant execute on function private.offering_side(boolean) to service_role;
revoke all on function private.offers_json(public.wanted_posts, uuid[]) from public;
grant execute on function private.offers_json(public.wanted_posts, uuid[]) to service_role;
revoke all on function private.old_posts(integer, integer) from public;
grant execute on function private.old_posts(integer, integer) to service_role;
revoke all on function private.post_json(public.wanted_posts) from public;
grant execute on function private.post_json(public.wanted_posts) to service_role;
revoke all on function private.posts_with_unread_notes() from public;
grant execute on function private.posts_with_unread_notes() to service_role;
revoke all on function private.searches_of(public.wanted_posts) from public;
grant execute on function private.searches_of(public.wanted_posts) to service_role;
revoke all on function private.send_offer(uuid, public.wanted_posts) from public;
grant execute on function private.send_offer(uuid, public.wanted_posts) to service_role;
revoke all on function private.spaces_to_offer(uuid, public.wanted_posts) from public;
grant execute on function private.spaces_to_offer(uuid, public.wanted_posts) to service_role;
revoke all on function private.whole_post_json(public.wanted_posts) from public;
grant execute on function private.whole_post_json(public.wanted_posts) to service_role;
revoke all on function public.decline_wanted_offer(uuid, uuid) from public;
grant execute on function public.decline_wanted_offer(uuid, uuid) to service_role;
revoke all on function public.desk_wanted_posts(text, integer, integer) from public;
grant execute on function public.desk_wanted_posts(text, integer, integer) to authenticated;
revoke all on function public.forget_old_posts(integer, integer) from public;
grant execute on function public.forget_old_posts(integer, integer) to service_role;
revoke all on function public.has_unmatched_posts() from public;
grant execute on function public.has_unmatched_posts() to service_role;
revoke all on function public.match_wanted_posts() from public;
grant execute on function public.match_wanted_posts() to service_role;
revoke all on function public.moderate_wanted_post(uuid, boolean, boolean) from public;
grant execute on function public.moderate_wanted_post(uuid, boolean, boolean) to authenticated;
revoke all on function public.put_up_wanted_post(uuid, uuid, integer, integer) from public;
grant execute on function public.put_up_wanted_post(uuid, uuid, integer, integer) to service_role;
revoke all on function public.request_wanted_post(text, jsonb, text, jsonb) from public;
grant execute on function public.request_wanted_post(text, jsonb, text, jsonb) to service_role;
revoke all on function public.set_post_aside(boolean, uuid, boolean) from public;
grant execute on function public.set_post_aside(boolean, uuid, boolean) to authenticated;
revoke all on function public.unmet_demand(date, date, integer[], integer[]) from public;
grant execute on function public.unmet_demand(date, date, integer[], integer[]) to authenticated;
revoke all on function public.wanted_board(boolean, text, integer, integer) from public;
grant execute on function public.wanted_board(boolean, text, integer, integer) to authenticated;
revoke all on function public.withdraw_wanted_post(uuid, uuid) from public;
grant execute on function public.withdraw_wanted_post(uuid, uuid) to service_role;
grant select on table public.wanted_posts to authenticated;
grant all on table public.wanted_posts to service_role;

create table public.wanted_asides (
  post_id uuid not null references public.wanted_posts on delete cascade,
  landlord_id uuid references public.landlords on delete cascade,
  unique nulls not distinct (post_id, landlord_id)
);

alter table public.wanted_asides
  enable row level security;

create table public.wanted_matches (
  post_id uuid not null references public.wanted_posts on delete cascade,
  listing_id uuid not null,
  landlord_id uuid,
  -- The limit that it misses, or 'none', as of the listing's `updated_at`.
  missed text not null,
  listing_updated_at timestamptz not null,
  -- Its place among all of the post's matches.
  closeness integer not null,
  primary key (post_id, listing_id)
);

alter table public.wanted_matches
  enable row level security;

create table public.wanted_offers (
  id uuid primary key default gen_random_uuid(),
  post_id uuid not null references public.wanted_posts on delete cascade,
  listing_id uuid not null references public.listings on delete cascade,
  -- Null is the desk. The name and the address are copies, so the tenant reads what the desk passed.
  landlord_id uuid references public.landlords on delete cascade,
  sender text,
  space jsonb not null,
  message text not null,
  -- The tenant never sees one that is held for the desk, or that the desk refused.
  state text not null check (state in ('held', 'refused', 'open', 'declined', 'agreed', 'taken-back')),
  refusal text,
  -- The job that tells the tenant of it.
  mail_id uuid,
  conversation_id uuid references public.conversations on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  unique (post_id, listing_id)
);

alter table public.wanted_offers
  enable row level security;

create or replace function private.known_miss(post public.wanted_posts, listing public.listings) returns text
language sql stable as $$
  select coalesce(
    (select missed from public.wanted_matches where post_id = post.id and listing_id = listing.id and listing_updated_at = listing.updated_at),
    private.missed_limit(post, listing.id)
  )
$$;

create or replace function private.lock_own_offer(tenant uuid, offer_id uuid) returns public.wanted_offers
language plpgsql as $$
declare
  post constant public.wanted_posts := private.lock_post((select post_id from public.wanted_offers where id = offer_id));
  offer public.wanted_offers;
begin
  select * into offer from public.wanted_offers where id = offer_id and state not in ('held', 'refused') for update;
  if not found or post.tenant_id is distinct from tenant then
    raise sqlstate 'PT404' using message = 'This offer is no longer here. Please reload the page.';
  end if;
  return offer;
end
$$;

create or replace function private.obstacle_to(offer public.wanted_offers) returns text
language sql stable as $$
  select case
    when exists (select from public.wanted_posts where id = offer.post_id and coalesce(withdrawn_at, removed_at) is not null) then 'post'
    when not exists (
      select from private.shown_listings()
      where id = private.kept_id(offer.listing_id) and is_public and status <> 'leased'
        and (offer.landlord_id is null or private.landlord_of(id) = offer.landlord_id)
    ) then 'space'
  end
$$;

create or replace function private.offers_by(landlord uuid) returns setof public.wanted_offers
language sql stable as $$
  select * from public.wanted_offers where landlord_id = landlord or (landlord is null and landlord_id is null)
$$;

create or replace function private.offers_to_review() returns setof public.wanted_offers
language sql stable as $$
  select * from public.wanted_offers as offer where state = 'held' and private.obstacle_to(offer) is null
$$;

create or replace function private.unoffered_matches(landlord uuid) returns setof public.wanted_matches
language sql stable as $$
  select * from public.wanted_matches as match
  where (landlord_id = landlord or (landlord is null and not exists (select from public.handed_landlords where landlord_id = match.landlord_id)))
    and not exists (select from public.wanted_offers where post_id = match.post_id and listing_id = match.listing_id and state <> 'refused')
$$;

create or replace function public.agree_to_wanted_offer(tenant uuid, offer_id uuid, tenant_name text, words text default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  offer constant public.wanted_offers := private.lock_own_offer(tenant, offer_id);
  obstacle constant text := private.obstacle_to(offer);
  conversation uuid;
begin
  if offer.state = 'agreed' then
    if offer.conversation_id is null then
      raise sqlstate 'PT404' using message = 'You agreed to this offer, and its conversation has since been deleted.';
    end if;
    return offer.conversation_id;
  elsif offer.state = 'taken-back' or obstacle is not null then
    raise sqlstate 'PT409' using message = case
      when offer.state = 'taken-back' then 'This offer has been taken back.'
      when obstacle = 'space' then 'This space is no longer on offer.'
      else 'Your post is down, so its offers are closed.'
    end || ' Nobody was told who you are.';
  end if;

  conversation := private.open_conversation(
    (select email from public.tenants where id = tenant), tenant_name, private.kept_id(offer.listing_id),
    (select brand from public.wanted_posts where id = offer.post_id), words,
    -- A landlord with no member left would never read it.
    (select landlord_id from public.landlord_members where landlord_id = offer.landlord_id limit 1), offer.message
  );
  update public.wanted_offers set state = 'agreed', conversation_id = conversation where id = offer_id;
  return conversation;
end
$$;

create or replace function public.offer_space(as_desk boolean, post uuid, listing uuid, words text) returns text
language plpgsql security definer set search_path = '' as $$
declare
  landlord constant uuid := private.offering_side(as_desk);
  wanted constant public.wanted_posts := private.lock_post(post);
  offering public.landlords;
  offered public.listings;
  offer public.wanted_offers;
begin
  select * into offering from public.landlords where id = landlord;
  select * into offered from private.shown_listings() where id = listing;
  if not found or not private.may_offer(landlord, listing) then
    raise sqlstate 'PT404' using hint = 'listingId', message = 'This space is not yours to offer.';
  elsif not private.is_on_offer(offered) then
    raise sqlstate 'PT409' using hint = 'listingId', message = 'Only a published space that is available or coming soon can be offered.';
  elsif not exists (select from private.live_posts() where id = post) then
    raise sqlstate 'PT409' using message = 'This post has been withdrawn, or has ended.';
  elsif private.missed_limit(wanted, listing) is null then
    raise sqlstate 'PT409' using hint = 'listingId', message = 'This space is no near match for the post.';
  elsif coalesce(length(trim(words)), 0) not between 1 and 1000 then
    raise sqlstate 'PT400' using hint = 'message', message = 'Please write a message of at most 1,000 characters.';
  end if;

  delete from public.wanted_offers where post_id = post and listing_id = listing and state = 'refused';
  select * into offer from public.wanted_offers where post_id = post and listing_id = any (private.with_duplicates(listing)) and state <> 'refused';
  if not found then
    if 3 <= (select count(*) from private.offers_by(landlord) where post_id = post and state <> 'refused') then
      raise sqlstate 'PT409' using message = 'You have offered 3 spaces for this post, which is the most.';
    elsif 30 <= (select count(*) from public.wanted_offers where post_id = post and state in ('held', 'open')) then
      raise sqlstate 'PT409' using message = 'This tenant has 30 offers to answer, which is the most. Try again once they have answered some.';
    end if;
    begin
      perform public.count_request('offer-space', coalesce(landlord::text, 'desk'), 100, 86400);
    exception when sqlstate 'PT429' then
      raise sqlstate 'PT429' using message = 'You have made 100 offers in a day, which is the most. Please try again tomorrow.';
    end;
    insert into public.wanted_offers (post_id, listing_id, landlord_id, sender, space, message, state)
    values (
      post, listing, landlord, offering.name,
      jsonb_build_object('address', offered.address, 'unit', offered.unit, 'floor', offered.floor), words, 'held'
    )
    returning * into offer;
    if offering.is_reviewed then
      perform private.tell_desk_of_reviews();
      return 'held';
    end if;
    perform private.send_offer(offer.id, wanted);
  -- The same words again are a second press.
  elsif offer.landlord_id is distinct from landlord or offer.message <> words or offer.state not in ('held', 'open') then
    raise sqlstate 'PT409' using hint = 'listingId', message = 'This space has already been offered for this post.';
  elsif offer.state = 'held' then
    return 'held';
  end if;
  return case when wanted.is_sample then 'sample' else 'sent' end;
end
$$;

create or replace function public.read_offer_mail(mail uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'email', min(email), 'brand', min(brand),
    'posts', jsonb_agg(private.post_json(post) || private.offers_json(post, offer_ids) order by posted_at)
  )
  from (
    select post_id, array_agg(id) as offer_ids from public.wanted_offers as offer
    where mail_id = mail and state = 'open' and private.obstacle_to(offer) is null group by post_id
  ) as waiting
  join public.wanted_posts as post on post.id = post_id
  join public.tenants on tenants.id = tenant_id
  having count(*) > 0
$$;

create or replace function public.review_wanted_offer(offer_id uuid, reason text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  post public.wanted_posts;
  offer public.wanted_offers;
begin
  perform private.refuse_non_admin();
  post := private.lock_post((select post_id from public.wanted_offers where id = offer_id));
  select * into offer from public.wanted_offers where id = offer_id and state = 'held' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'This offer has been decided, or taken back. Please reload the page.';
  elsif reason is not null then
    update public.wanted_offers set state = 'refused', refusal = reason where id = offer_id;
  elsif private.obstacle_to(offer) is not null then
    raise sqlstate 'PT409' using message = 'This offer can no longer go: its post is down, or its space is no longer on offer.';
  else
    perform private.send_offer(offer_id, post);
  end if;
end
$$;

create or replace function public.take_back_offer(as_desk boolean, offer_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  landlord constant uuid := private.offering_side(as_desk);
  offer public.wanted_offers;
begin
  select * into offer from public.wanted_offers where id = offer_id and landlord_id is not distinct from landlord for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This offer is no longer here.';
  elsif offer.state = 'agreed' then
    raise sqlstate 'PT409' using message = 'The tenant has already agreed to talk. Tell them in the conversation.';
  elsif offer.state in ('held', 'refused') then
    delete from public.wanted_offers where id = offer_id;
  else
    update public.wanted_offers set state = 'taken-back' where id = offer_id;
  end if;
end
$$;

create or replace function public.tenant_wanted_posts(tenant uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    private.whole_post_json(post) || private.offers_json(post, array(
      select id from public.wanted_offers where post_id = post.id and state not in ('held', 'refused')
    ))
    order by requested_at desc
  ), '[]')
  from public.wanted_posts as post where tenant_id = tenant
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
    ) as changes
    group by landlord_id
  ) as waiting
  join public.landlords on id = landlord_id
$$;

create index wanted_asides_landlord on public.wanted_asides (landlord_id);

create index wanted_matches_landlord on public.wanted_matches (landlord_id, post_id);

create index wanted_offers_conversation on public.wanted_offers (conversation_id) where conversation_id is not null;

create index wanted_offers_held on public.wanted_offers (post_id) where state = 'held';

create index wanted_offers_landlord on public.wanted_offers (landlord_id, post_id);

create index wanted_offers_listing on public.wanted_offers (listing_id);

create index wanted_offers_mail on public.wanted_offers (mail_id);

create policy "server only" on public.wanted_asides for all to service_role using (true);

create policy "server only" on public.wanted_matches for all to service_role using (true);

create policy "admins read" on public.wanted_offers for select to authenticated using ((select public.is_admin()));
revoke all on function private.known_miss(public.wanted_posts, public.listings) from public;
grant execute on function private.known_miss(public.wanted_posts, public.listings) to service_role;
revoke all on function private.lock_own_offer(uuid, uuid) from public;
grant execute on function private.lock_own_offer(uuid, uuid) to service_role;
revoke all on function private.obstacle_to(public.wanted_offers) from public;
grant execute on function private.obstacle_to(public.wanted_offers) to service_role;
revoke all on function private.offers_by(uuid) from public;
grant execute on function private.offers_by(uuid) to service_role;
revoke all on function private.offers_to_review() from public;
grant execute on function private.offers_to_review() to service_role;
revoke all on function private.unoffered_matches(uuid) from public;
grant execute on function private.unoffered_matches(uuid) to service_role;
revoke all on function public.agree_to_wanted_offer(uuid, uuid, text, text) from public;
grant execute on function public.agree_to_wanted_offer(uuid, uuid, text, text) to service_role;
revoke all on function public.offer_space(boolean, uuid, uuid, text) from public;
grant execute on function public.offer_space(boolean, uuid, uuid, text) to authenticated;
revoke all on function public.read_offer_mail(uuid) from public;
grant execute on function public.read_offer_mail(uuid) to service_role;
revoke all on function public.review_wanted_offer(uuid, text) from public;
grant execute on function public.review_wanted_offer(uuid, text) to authenticated;
revoke all on function public.take_back_offer(boolean, uuid) from public;
grant execute on function public.take_back_offer(boolean, uuid) to authenticated;
revoke all on function public.tenant_wanted_posts(uuid) from public;
grant execute on function public.tenant_wanted_posts(uuid) to service_role;
grant all on table public.wanted_asides to service_role;
grant all on table public.wanted_matches to service_role;
grant select on table public.wanted_offers to authenticated;
grant all on table public.wanted_offers to service_role;
