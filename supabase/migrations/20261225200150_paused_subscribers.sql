-- The mail server refused the address for good. No news goes to it until its owner starts it again.
alter table public.subscribers add column is_paused boolean not null default false;

-- Alerts that have news to look at and a reader with room for mail today.
create or replace function private.due_alerts(mails_a_day jsonb) returns setof public.alerts
language sql stable as $$
  select * from public.alerts
  where not is_digest and checked_round < (select max(round) from public.listing_news)
    and (
      select count(*) from public.bulletins
      where subscriber_id = alerts.subscriber_id and not is_digest and created_at > now() - interval '1 day'
    ) < (select (mails_a_day ->> pace)::integer from public.subscribers where id = alerts.subscriber_id and not is_paused)
$$;

create or replace function private.due_digests() returns setof public.alerts
language sql stable as $$
  select * from public.alerts
  where is_digest and checked_at < private.last_digest_time(now())
    and not (select is_paused from public.subscribers where id = alerts.subscriber_id)
$$;

-- Runs as the caller, so only an admin and the server get anything.
create or replace function public.subscribers_json(subscriber_ids uuid[]) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'email', email, 'brand', brand, 'pace', pace, 'isPaused', is_paused,
    'confirmedAt', confirmed_at, 'createdAt', created_at,
    'alerts', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', alert.id, 'isDigest', is_digest, 'query', query, 'confirmedAt', alert.confirmed_at
      ) order by is_digest desc, coalesce(alert.confirmed_at, requested_at), alert.id), '[]')
      from public.alerts as alert where subscriber_id = subscribers.id
    )
  ) order by place), '[]')
  from unnest(subscriber_ids) with ordinality as wanted (id, place)
  join public.subscribers using (id)
$$;
