create index conversations_by_stage on public.conversations (stage, last_at desc, id) where listing_id is not null and not is_void;
create index conversation_events_milestones on public.conversation_events (conversation_id, kind, created_at)
  where kind in ('tour-booked', 'offer', 'offer-accepted', 'signed');

-- A landlord's conversations about spaces, or with no landlord all of them.
create function private.in_pipeline(landlord uuid) returns setof public.conversations
language sql stable as $$
  select * from public.conversations where landlord is null and listing_id is not null and not is_void
  union all
  select * from public.conversations where shown_to = landlord and listing_id in (select private.listings_of(landlord))
$$;

-- The median hours of each step that was completed in the last year. A landlord's clock starts when they are shown a tenant.
create function private.step_times(landlord uuid) returns jsonb
language sql stable as $$
  with reached as (
    select conversation_id,
      min(created_at) filter (where kind = 'tour-booked') as toured_at, min(created_at) filter (where kind = 'offer') as offered_at,
      max(created_at) filter (where kind = 'offer-accepted') as agreed_at, max(created_at) filter (where kind = 'signed') as signed_at
    from public.conversation_events
    where kind in ('tour-booked', 'offer', 'offer-accepted', 'signed') and (landlord is null or landlord_id = landlord)
    group by 1
  ), steps as (
    select 'answer' as step, created_at as began, talked_at as ended from private.in_pipeline(landlord) where landlord is null
    union all
    select 'answer', asked_at, asked_at + minutes * interval '1 minute' from private.reply_minutes(landlord)
    union all
    select step, began, ended from private.in_pipeline(landlord) as talk join reached on conversation_id = id, lateral (values
      ('tour', created_at, toured_at),
      ('offer', case when toured_at < offered_at then toured_at else created_at end, offered_at),
      ('agreement', offered_at, agreed_at),
      ('signing', agreed_at, case when stage = 'signed' then signed_at end)
    ) as taken (step, began, ended)
  )
  select coalesce(jsonb_agg(timed), '[]') from (
    select step, count(*), percentile_cont(0.5) within group (order by extract(epoch from ended - began)::float8 / 3600) as hours
    from steps where ended >= began and ended > now() - interval '1 year' group by step
  ) as timed
$$;

-- The server has checked who the reader is. With no stage, it opens on the first that has work in it.
create function public.deal_pipeline(skip integer, take integer, of_stage text default null, landlord uuid default null)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  counts constant jsonb := (
    select coalesce(jsonb_object_agg(stage, total), '{}')
    from (select stage, count(*) as total from private.in_pipeline(landlord) group by stage) as counted
  );
  shown constant text := coalesce(of_stage, (
    select name from unnest('{offer, agreed, touring, talking, inquired, signed}'::text[]) with ordinality as stages (name, place)
    where counts ? name order by place limit 1
  ), 'inquired');
begin
  return jsonb_build_object('counts', counts, 'stage', shown, 'times', private.step_times(landlord), 'conversations', (
    select coalesce(jsonb_agg(
      private.conversation_json(talk, case when landlord is null then 'desk' else 'landlord' end) order by last_at desc, id
    ), '[]')
    from public.conversations as talk where id in (
      select id from private.in_pipeline(landlord) where stage = shown order by last_at desc, id offset skip limit take
    )
  ));
end
$$;
grant execute on function public.deal_pipeline to service_role;
