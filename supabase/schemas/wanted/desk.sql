create function private.posts_with_unread_notes() returns setof uuid
language sql stable as $$
  select id from private.live_posts() where note is not null and note_state = 'waiting'
$$;

-- Reviewed landlords' offers that could still go.
create function private.offers_to_review() returns setof public.wanted_offers
language sql stable as $$
  select * from public.wanted_offers as offer where state = 'held' and private.obstacle_to(offer) is null
$$;

create function public.desk_wanted_posts(tab text, skip integer, take integer) returns jsonb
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
grant execute on function public.desk_wanted_posts to authenticated;

-- With no reason, the offer goes to the tenant.
create function public.review_wanted_offer(offer_id uuid, reason text default null) returns void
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
grant execute on function public.review_wanted_offer to authenticated;

-- A null leaves that choice as it is.
create function public.moderate_wanted_post(post uuid, is_note_shown boolean default null, is_removed boolean default null) returns void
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
grant execute on function public.moderate_wanted_post to authenticated;
