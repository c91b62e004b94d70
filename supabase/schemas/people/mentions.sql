-- A person may be named in what is not theirs: a colleague's message, a sheet's row, the change log. That stays, without them.

create function private.regex_quote(words text) returns text
language sql immutable as $$ select regexp_replace(words, '([!-/:-@[-^`{-~])', '\\\1', 'g') $$;

-- The whole address, so that ann@example.com is not found in joann@ or o'ann@example.com. Null for a person who has none.
create function private.address_pattern(person text) returns text
language sql immutable as $$
  select '(?<![\w.+-]|\w'')' || private.regex_quote(person) || '(?![\w-]|\.\w)' where person ~ '^\S+@\S+$'
$$;

-- Full names, and phones however they are spaced. One word alone could be a street's or a firm's. Null for neither.
create function private.details_pattern(names text[], phones text[]) returns text
language sql immutable as $$
  select string_agg(pattern, '|') from (
    select '(?<!\w)' || private.regex_quote(name) || '(?!\w)' from unnest(names) as name where name ~ '\S \S'
    union
    select '\(?(?<!\d)' || regexp_replace(digits[1], '(\d)(?=\d)', '\1[ ().-]{0,2}', 'g') || '(?!\d)'
    from unnest(phones) as phone, regexp_match(regexp_replace(phone, '\D', '', 'g'), '^1?(\d{10})') as digits where digits is not null
  ) as patterns (pattern)
$$;

-- A quick test, which every value that names the person passes. JSON escapes a quote, so it stops short of one.
create function private.may_name(value text, person text) returns boolean
language sql immutable as $$ select strpos(lower(value), substring(person from '^[^,"\\]*')) > 0 $$;

-- Empties a contact that is the person, and blanks their address in any text. People share names and switchboards, so
-- `details` is blanked only in a text that has the address too.
create function private.without_person(value jsonb, person text, details text, stand_in text default '[erased]') returns jsonb
language plpgsql immutable as $$
declare
  words text;
begin
  case jsonb_typeof(value)
    when 'string' then
      words := regexp_replace(value #>> '{}', private.address_pattern(person), stand_in, 'gi');
      if words <> value #>> '{}' then
        return to_jsonb(coalesce(regexp_replace(words, details, stand_in, 'gi'), words));
      end if;
    when 'array' then
      return (
        select coalesce(jsonb_agg(private.without_person(item, person, details, stand_in) order by place), '[]')
        from jsonb_array_elements(value) with ordinality as items (item, place)
      );
    when 'object' then
      -- As a row has a contact, and as a form or a source's defaults have one.
      if value ?| '{phone, email}' and private.person_key(value ->> 'email', value ->> 'name', value ->> 'phone') = person then
        value := value || '{"name": null, "phone": null, "email": null}';
      elsif private.person_key(value ->> 'contactEmail', value ->> 'contactName', value ->> 'contactPhone') = person then
        value := value - '{contactName, contactPhone, contactEmail}'::text[];
        -- A default role that is nobody's passes to whomever a row names, and an owner's would make their details public.
        if value ? 'contactRole' then
          value := value - 'contactCompany' - case when value ->> 'contactRole' = 'Broker' then '' else 'contactRole' end;
        end if;
      end if;
      return value || (
        select coalesce(jsonb_object_agg(key, private.without_person(item, person, details, stand_in)), '{}')
        from jsonb_each(value) as items (key, item) where private.may_name(item::text, person)
      );
    else null;
  end case;
  return value;
end
$$;

-- Where a mention can be, and what an operator would call that place.
create function private.places_of_mention() returns table (place text, table_name text, column_name text)
language sql immutable as $$
  select place, table_name, unnest(columns::text[]) from (values
    ('The change log', 'admin_changes', '{admin_email, summary}'),
    ('Mail and other background work', 'jobs', '{payload, last_error}'),
    ('Mail and other background work', 'sent_forms', '{outcome}'),
    ('Mail and other background work', 'backup_runs', '{outcome}'),
    ('Other people’s leads', 'inquiries', '{notes, listings}'),
    ('Other people’s leads', 'lead_entries', '{author, recipient, subject, body}'),
    ('Other people’s conversations', 'conversation_events', '{author, body, details}'),
    ('Other people’s conversations', 'offers', '{terms}'),
    ('Other people’s applications', 'applications', '{answers, decided_by}'),
    ('Other people’s submissions', 'submissions', '{notes, space, reply}'),
    ('Other people’s notes', 'shortlist_notes', '{body}'),
    ('Other people’s notes', 'wanted_posts', '{note}'),
    ('Other people’s notes', 'wanted_offers', '{message, refusal}'),
    ('Other people’s notes', 'listing_reports', '{note}'),
    ('Visitors’ searches', 'search_events', '{search_query, filters_applied}'),
    ('Listings', 'listings', '{description, text_facts}'),
    ('Listings', 'listing_overrides', '{value}'),
    ('Listings', 'shelved_overrides', '{value}'),
    ('Listings', 'listing_proposals', '{typed, replaced, reason}'),
    ('Landlords’ pages', 'landlord_pages', '{about, proposal}'),
    ('Imported sheets', 'sources', '{options, landlord_email}'),
    ('Imported sheets', 'source_rows', '{data}'),
    ('Imported sheets', 'former_source_rows', '{former}'),
    ('Imported sheets', 'past_editions', '{former_source}'),
    ('Imported sheets', 'import_runs', '{options, report, survey, started_by, landlord_email}'),
    ('Imported sheets', 'import_rows', '{data, text_facts}'),
    ('Imported sheets', 'import_changes', '{fields}'),
    ('Imported sheets', 'import_edits', '{edit, stated, released}'),
    ('Imported sheets', 'import_problems', '{message}')
  ) as places (place, table_name, columns)
$$;

-- The places where what is not a person's own names them. It reads the whole catalogue, so only a page that must be complete asks.
create function public.person_mentions(person text) returns text[]
language plpgsql stable security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  spot record;
  is_named boolean;
  places text[] := '{}';
  own text[];
begin
  perform private.refuse_non_admin();
  own := array(select id::text from private.records_of(person) where id is not null);
  for spot in select * from private.places_of_mention() loop
    continue when spot.place = any (places);
    execute format(
      'select exists (select from public.%I as named where case when private.may_name(%2$I::text, $1) then
         private.without_person(to_jsonb(%2$I), $1, null) <> to_jsonb(%2$I) and not exists (
           select from jsonb_each_text(to_jsonb(named)) as cell
           where cell.key in (''id'', ''conversation_id'', ''post_id'', ''person_id'') and cell.value = any ($2)
         )
       end)',
      spot.table_name, spot.column_name
    ) into is_named using person, own;
    if is_named then
      places := places || spot.place;
    end if;
  end loop;
  return places;
end
$$;
grant execute on function public.person_mentions to authenticated;

create function private.blank_mentions(person text, details text) returns void
language plpgsql as $$
declare
  -- An address on a source says that its sheet is a landlord's, and whose: so it is neither emptied nor like another's.
  own_stand_in constant text := format('[erased %s]', left(gen_random_uuid()::text, 8));
  described constant uuid[] := array(select id from public.listings where private.may_name(description, person));
  spot record;
begin
  perform set_config('people.is_erasing', 'on', true);
  for spot in
    select table_name, column_name, atttypid = 'jsonb'::regtype as is_json
    from private.places_of_mention() join pg_catalog.pg_attribute on attrelid = ('public.' || table_name)::regclass and attname = column_name
  loop
    execute format(
      'update public.%I set %2$I = private.without_person(to_jsonb(%2$I), $1, $2, $3) %3$s
       where case when private.may_name(%2$I::text, $1) then private.without_person(to_jsonb(%2$I), $1, null) <> to_jsonb(%2$I) end',
      spot.table_name, spot.column_name, case when not spot.is_json then '#>> ''{}''' end
    ) using person, details, case when spot.column_name in ('landlord_email', 'former_source') then own_stand_in else '[erased]' end;
  end loop;
  perform set_config('people.is_erasing', '', true);
  update public.listings set search_text = private.listing_text(listings, neighborhood, neighborhood_slug) where id = any (described);
end
$$;
