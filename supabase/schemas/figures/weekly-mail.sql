-- The members who have stopped the weekly mail.
create table public.weekly_mail_stops (
  user_id uuid primary key references auth.users on delete cascade
);
alter table public.weekly_mail_stops enable row level security;
grant all on public.weekly_mail_stops to service_role;
create policy "server only" on public.weekly_mail_stops for all to service_role using (true);

create function private.weekly_readers(landlord uuid) returns setof public.landlord_members
language sql stable as $$
  select * from public.landlord_members as members
  where landlord_id = landlord and not exists (select from public.weekly_mail_stops where user_id = members.user_id)
$$;

-- `monday` begins the week that is summed up. A job's key names it, so each landlord gets one however often this runs.
create function public.queue_weekly_figures(monday date) returns void
language sql set search_path = '' as $$
  insert into public.jobs (kind, key, payload)
  select 'weekly-figures', concat_ws(':', 'weekly-figures', monday, id), jsonb_build_object('landlordId', id, 'monday', monday)
  from public.landlords
  where not is_sample and private.new_york_date(created_at) < monday + 7
    and not exists (select from public.jobs where key = concat_ws(':', 'weekly-figures', monday, landlords.id))
  order by id
  on conflict (key) do nothing
$$;
grant execute on function public.queue_weekly_figures to service_role;

-- A week's totals and the week before's, with the busiest spaces and some that nobody asked about. Null if no member reads it.
create function public.week_of_figures(landlord uuid, monday date, busiest integer, quietest integer) returns jsonb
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
grant execute on function public.week_of_figures to service_role;

-- One mail for each member. A second try at the same week adds none.
create function public.queue_weekly_mails(landlord uuid, monday date, summary jsonb) returns void
language sql set search_path = '' as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', 'weekly-mail', monday, user_id), jsonb_build_object(
    'template', 'weekly-figures', 'landlordId', landlord, 'userId', user_id, 'monday', monday, 'summary', summary
  )
  from private.weekly_readers(landlord)
  order by user_id
  on conflict (key) do nothing
$$;
grant execute on function public.queue_weekly_mails to service_role;
