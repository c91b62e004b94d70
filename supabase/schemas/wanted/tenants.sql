-- Anyone can enter any address, so this changes no confirmed post, and answers alike whoever the address is.
create function public.request_wanted_post(address text, wanted jsonb, visitor text, limits jsonb) returns void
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
grant execute on function public.request_wanted_post to service_role;

-- The server calls the rest with the tenant of a link that it has checked.

create function public.tenant_wanted_posts(tenant uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    private.whole_post_json(post) || private.offers_json(post, array(
      select id from public.wanted_offers where post_id = post.id and state not in ('held', 'refused')
    ))
    order by requested_at desc
  ), '[]')
  from public.wanted_posts as post where tenant_id = tenant
$$;
grant execute on function public.tenant_wanted_posts to service_role;

-- Locks are taken in this order: the tenant, a post, its offers.
create function private.lock_post(post_id uuid) returns public.wanted_posts
language sql as $$
  select from public.tenants where id = (select tenant_id from public.wanted_posts where id = post_id) for no key update;
  select * from public.wanted_posts where id = post_id for update;
$$;

-- Confirms a post, or gives it a new term. It takes the place of an earlier one for the same search, and keeps its offers.
create function public.put_up_wanted_post(tenant uuid, post uuid, days integer, most_live integer) returns void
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
grant execute on function public.put_up_wanted_post to service_role;

create function public.withdraw_wanted_post(tenant uuid, post uuid) returns void
language sql set search_path = '' as $$
  update public.wanted_posts set withdrawn_at = now() where id = post and tenant_id = tenant and withdrawn_at is null;
$$;
grant execute on function public.withdraw_wanted_post to service_role;

create function private.lock_own_offer(tenant uuid, offer_id uuid) returns public.wanted_offers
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

create function public.decline_wanted_offer(tenant uuid, offer_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  if (private.lock_own_offer(tenant, offer_id)).state = 'agreed' then
    raise sqlstate 'PT409' using message = 'You have already agreed to talk. If you have changed your mind, say so in the conversation.';
  end if;
  update public.wanted_offers set state = 'declined' where id = offer_id and state = 'open';
  perform private.note_refusal(offer_id, 'space-offer');
end
$$;
grant execute on function public.decline_wanted_offer to service_role;

-- The one place where a post leads to its tenant. Gives the conversation, which a second press does not open again.
create function public.agree_to_wanted_offer(tenant uuid, offer_id uuid, tenant_name text, words text default null) returns uuid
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
  perform private.note_refusal(offer_id, 'space-offer', false);
  return conversation;
end
$$;
grant execute on function public.agree_to_wanted_offer to service_role;

-- A post goes with its offers, and an address with the last thing that it asked for. Conversations stay.
create function public.forget_old_posts(days_to_confirm integer, retention_days integer) returns void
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
grant execute on function public.forget_old_posts to service_role;

create function private.old_posts(days_to_confirm integer, retention_days integer) returns setof public.wanted_posts
language sql stable as $$
  select * from public.wanted_posts
  where case when posted_at is null then requested_at < now() - make_interval(days => days_to_confirm)
    else least(expires_at, withdrawn_at, removed_at) < now() - make_interval(days => retention_days) end
$$;

create function private.is_idle_tenant(tenant uuid) returns boolean
language sql stable as $$
  select not exists (select from public.tenant_leads where tenant_id = tenant)
    and not exists (select from public.wanted_posts where tenant_id = tenant)
$$;
