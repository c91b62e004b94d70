create or replace function private.finish_undo(run public.import_runs, undoing public.editions) returns void
language plpgsql as $$
declare
  past constant public.past_editions := private.undoable_edition(run.undoes);
  former constant public.sources := jsonb_populate_record(null::public.sources, past.former_source);
begin
  perform private.part_from_undone(undoing);
  perform private.forget_edition(past, undoing);
  update public.import_runs set state = 'undone' where id = run.undoes;
  update public.import_runs set state = 'published', finished_at = clock_timestamp() where id = run.id;
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
  ));

  delete from public.past_editions where id = past.id;
  if past.former_source is null then
    delete from public.sources where id = past.source_id;
  else
    update public.sources set
      (url, options, landlord_email, imported_at) = (former.url, former.options, former.landlord_email, former.imported_at),
      is_paused = is_paused or former.url is not null
    where id = past.source_id;
  end if;
end
$$;

create or replace function private.forget_edition(past public.past_editions, undoing public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  touched constant uuid[] := array(select id from public.listings where edition = undoing.id and publication <> 'undone');
  eventful uuid[];
begin
  delete from public.listing_events where edition = undoing.id;
  with own as (
    delete from public.listing_events where edition = past.id and id <= past.last_event_id returning *
  )
  update public.listing_events as later set
    rent = case when later.rent is not distinct from own.rent then instead.rent else later.rent end,
    status = case when later.status is not distinct from own.status then instead.status else later.status end,
    publication = case when later.publication = own.publication then instead.publication else later.publication end
  from own, lateral (
    (
      select rent, status, publication, true as is_earlier from public.listing_events
      where listing_id = own.listing_id and id < own.id and edition is distinct from past.id order by id desc limit 1
    )
    union all
    select rent, status, own.publication, false from public.listings where id = own.listing_id
    order by is_earlier desc limit 1
  ) as instead
  where later.listing_id = own.listing_id and later.id > past.last_event_id;

  -- A row of the import may have come to speak only later, when another source's left or a merge was made.
  eventful := array(select listing_id from public.listing_events where id > past.last_event_id intersect select unnest(touched));
  with rents as materialized (
    select shown_by as listing_id, private.stated_rent(former -> 'data') as rent
    from public.former_source_rows as undone join public.listings on id = listing_id, unnest(array[id, merged_into]) as shown_by
    where undone.edition = undoing.id and shown_by = any (eventful)
    except
    select listing_id, private.stated_rent(data) from public.source_rows where listing_id = any (eventful)
    except
    select id, rent from public.listings where id = any (eventful)
  ), false_drops as (
    delete from public.listing_news as news using rents
    where news.listing_id = rents.listing_id and kind = 'drop' and rents.rent in (news.rent, previous_rent)
      and occurred_at > past.closed_at
  )
  update public.listing_events as later set rent = coalesce(
    (
      select rent from public.listing_events as earlier
      where listing_id = later.listing_id and id < later.id and (listing_id, rent) not in (select * from rents where rent is not null)
      order by id desc limit 1
    ),
    (select rent from public.listings where id = later.listing_id)
  )
  from rents where later.listing_id = rents.listing_id and later.rent = rents.rent and later.id > past.last_event_id;

  delete from public.listing_events where id in (
    select id from (
      select id, (rent, status, publication) is not distinct from lag((rent, status, publication))
        over (partition by listing_id order by occurred_on, id) as is_repeat
      from public.listing_events where listing_id = any (eventful)
    ) as history
    where is_repeat and id > past.last_event_id
  );
  perform private.record_standing(touched);

  delete from public.listing_news using public.listings
  where listings.id = listing_id and edition = undoing.id
    and (occurred_at between past.opened_at and past.closed_at or occurred_at >= undoing.opened_at);
end
$$;

create or replace function private.part_from_undone(undoing public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  orphans constant uuid[] := array(
    select id from (select duplicate_id as id from public.listing_merges union select kept_id from public.listing_merges) as merged
    where exists (select from public.former_source_rows where edition = undoing.id and listing_id = id)
      and not exists (select from public.source_rows where listing_id = id)
  );
begin
  if orphans <> '{}' then
    perform private.part_listings(array(
      select duplicate_id from public.listing_merges where duplicate_id = any (orphans) or kept_id = any (orphans)
    ));
    update public.listings set publication = 'undone' where id = any (orphans) and publication <> 'deleted';
  end if;
end
$$;

create or replace function private.stake_claims(run public.import_runs, source uuid, first_position integer, last_position integer)
returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  update public.import_rows as staged set claimed_at = own.claimed_at from public.source_rows as own
  where run_id = run.id and staged.position between first_position and last_position
    and source_id = source and own.listing_id = staged.listing_id and own.claimed_at > 'epoch';

  with starting as materialized (
    select position, listing_id, data, private.is_on_market('published', data ->> 'status') as is_offered
    from public.import_rows as staged
    left join lateral (
      select data ->> 'status' = 'leased' is true as was_leased from public.source_rows
      where source_id = source and listing_id = staged.listing_id and is_listed offset 0
    ) as own on true
    where run_id = run.id and position between first_position and last_position and listing_id is not null
      and (was_leased is null or was_leased and private.is_on_market('published', data ->> 'status'))
  ), judged as (
    select position, listings.claimed_at, is_offered or is_same is not false as has_a_say, is_offered and case
      when best.is_listed and status is distinct from 'leased'
        -- A broker joins the landlord, and a sheet that a landlord sent in cannot displace a space on offer.
        then not is_same and run.landlord_email is null and coalesce(starting.data #>> '{contact, role}', '') !~* 'broker'
      else not coalesce(is_same, best.source_id = source is true or best.data = starting.data)
    end as is_takeover
    from starting
    join private.best_rows(array(select listing_id from starting)) as best using (listing_id)
    join public.listings on id = best.listing_id
    left join public.listing_overrides as edited on edited.listing_id = listings.id and field = 'contact',
    coalesce(
      nullif(private.is_same_landlord(edited.value, starting.data -> 'contact'), false),
      private.is_same_landlord(best.data -> 'contact', starting.data -> 'contact')
    ) as is_same
  )
  update public.import_rows as staged set
    is_takeover = judged.is_takeover is true, claimed_at = case when judged.is_takeover then now() else judged.claimed_at end
  from judged
  where run_id = run.id and staged.position = judged.position and has_a_say
    and (judged.is_takeover or staged.claimed_at <> judged.claimed_at);
end
$$;

create or replace function private.stated_rent(data jsonb) returns integer
language sql immutable as $$
  select coalesce(data ->> 'reduced_rent', data ->> 'monthly_rent')::integer
$$;
revoke all on function private.part_from_undone(public.editions) from public;
grant execute on function private.part_from_undone(public.editions) to service_role;
revoke all on function private.stated_rent(jsonb) from public;
grant execute on function private.stated_rent(jsonb) to service_role;
