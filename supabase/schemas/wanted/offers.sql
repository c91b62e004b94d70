-- Shows an offer to its tenant, whose row the caller has locked. It joins a mail that has not set out, or starts the next.
create function private.send_offer(offer uuid, post public.wanted_posts) returns void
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

-- Answers 'held', 'sent' or, where nobody is mailed, 'sample'. lib/domain/wanted/limits.ts states its limits.
create function public.offer_space(as_desk boolean, post uuid, listing uuid, words text) returns text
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
grant execute on function public.offer_space to authenticated;

-- One that the tenant never saw is deleted, so its space may be offered again.
create function public.take_back_offer(as_desk boolean, offer_id uuid) returns void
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
grant execute on function public.take_back_offer to authenticated;

-- Of a mail's offers, those that still wait for an answer.
create function public.read_offer_mail(mail uuid) returns jsonb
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
grant execute on function public.read_offer_mail to service_role;
