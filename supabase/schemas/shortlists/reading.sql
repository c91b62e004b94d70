-- The conversations that a list's leads are in. Anyone can type another's address, and so join a conversation that is
-- under way. So it is open to the list only if its tenant confirmed the list's lead, or all its leads are the list's.
create function private.shortlist_conversations(list uuid)
returns table (conversation_id uuid, person_id uuid, is_open boolean)
language sql stable as $$
  select events.conversation_id, (array_agg(sent.person_id order by events.position))[1],
    bool_or(verdict = 'tenant') is true or not exists (
      select from public.conversation_events as other
      where other.conversation_id = events.conversation_id and other.inquiry_id is not null
        and other.inquiry_id not in (select inquiry_id from public.shortlist_leads where shortlist_id = list)
    )
  from public.shortlist_leads as sent
  join public.tenant_leads using (inquiry_id)
  join public.conversation_events as events using (inquiry_id)
  where shortlist_id = list and verdict is distinct from 'disowned'
  group by events.conversation_id
$$;

create function private.shortlist_stages(list uuid) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'listingId', coalesce(private.kept_id(listing_id), listing_id), 'personId', person_id,
    'stage', case when is_open then stage else 'inquired' end
  ) order by created_at, id), '[]')
  from private.shortlist_conversations(list) join public.conversations on id = conversation_id
$$;

-- The rent when a space was added, as since corrected. No row when its history does not reach back to then.
create function private.rent_when_added(space public.shortlist_spaces, kept uuid) returns table (rent integer)
language sql stable as $$
  select rent from private.shown_events() as events
  where events.listing_id = kept and case
    when kept = space.listing_id then events.id <= space.last_event
    else occurred_on <= private.new_york_date(space.added_at)
  end
  order by occurred_on desc, events.id desc limit 1
$$;

-- Changes whenever the page would. Open pages poll it.
create function public.shortlist_stamp(list uuid) returns text
language sql stable set search_path = '' as $$
  select md5(concat(extract(epoch from changed_at), private.shortlist_stages(list), private.shortlist_tours(list), (
    select string_agg(concat_ws(' ', extract(epoch from updated_at), rent, status, publication, map_latitude), ',' order by spaces.id)
    from public.shortlist_spaces as spaces, lateral (
      select * from private.shown_listings() where id = (select private.kept_id(spaces.listing_id)) offset 0
    ) as listings
    where shortlist_id = list
  )))
  from public.shortlists where id = list
$$;
grant execute on function public.shortlist_stamp to service_role;

create function public.read_shortlist(list uuid) returns jsonb
language sql stable set search_path = '' as $$
  with spaces as materialized (
    select own.*, coalesce(kept.id, own.listing_id) as kept_id, kept.has_page is true as has_page,
      (select jsonb_build_object('rent', rent) from private.rent_when_added(own, kept.id) where kept.has_page) as earlier
    from public.shortlist_spaces as own left join lateral (
      select id, private.has_page(listings) as has_page from private.shown_listings() as listings
      where id = (select private.kept_id(own.listing_id)) offset 0
    ) as kept on true
    where shortlist_id = list
  )
  select jsonb_build_object(
    'title', title, 'changedAt', changed_at, 'stamp', public.shortlist_stamp(list),
    'stages', private.shortlist_stages(list), 'tours', private.shortlist_tours(list),
    'listings', private.listings_json(array(select distinct kept_id from spaces where has_page))::jsonb,
    'people', array(
      select jsonb_build_object('id', id, 'name', name, 'home', home) from public.shortlist_people
      where shortlist_id = list order by joined_at
    ),
    'spaces', array(
      select jsonb_build_object(
        'id', id, 'listingId', kept_id, 'copy', listing, 'earlier', earlier, 'addedBy', added_by, 'addedAt', added_at,
        'isRemoved', is_removed,
        'notes', array(
          select jsonb_build_object('id', notes.id, 'personId', person_id, 'body', body, 'at', notes.created_at)
          from public.shortlist_notes as notes where space_id = spaces.id order by notes.created_at
        ),
        'photos', array(
          select jsonb_build_object('id', photos.id, 'personId', person_id, 'at', photos.created_at)
          from public.shortlist_photos as photos where space_id = spaces.id order by photos.created_at
        ),
        'votes', array(
          select jsonb_build_object('personId', person_id, 'vote', vote, 'at', voted_at)
          from public.shortlist_votes where space_id = spaces.id order by voted_at
        )
      )
      from spaces order by added_at, id
    )
  )
  from public.shortlists where id = list
$$;
grant execute on function public.read_shortlist to service_role;
