-- The exact positions of listings that are within a walk of a station. lib/domain/transit/walk-filter.ts makes `walk`.
create function private.positions_near(walk jsonb) returns table (latitude double precision, longitude double precision)
language plpgsql stable as $$
declare
  north constant double precision := walk -> 'north';
  east constant double precision := walk -> 'east';
begin
  return query
  select distinct near.map_latitude, near.map_longitude
  from jsonb_to_recordset(walk -> 'stations') as station (latitude double precision, longitude double precision, waters lseg[]),
  lateral (
    select distinct map_latitude, map_longitude
    from (
      select map_latitude, map_longitude, is_public, is_approximate from public.listings
      union all
      select map_latitude, map_longitude, is_public, is_approximate from public.former_listings
    ) as listings
    where is_public and not is_approximate
      and map_latitude between station.latitude - north and station.latitude + north
      and map_longitude between station.longitude - east and station.longitude + east
  ) as near
  where ((near.map_latitude - station.latitude) / north) ^ 2 + ((near.map_longitude - station.longitude) / east) ^ 2 < 1
    -- Geometric tests allow for an error of a millionth, which in degrees is more than a block.
    and not exists (
      select from unnest(station.waters) as water
      where lseg(water[0] * point(1e4, 0), water[1] * point(1e4, 0))
        ?# lseg(point(station.latitude, station.longitude) * point(1e4, 0), point(near.map_latitude, near.map_longitude) * point(1e4, 0))
    );
end
$$;

-- Whether a station that the landlord typed will do. One with no minutes is taken for an ordinary walk.
create function private.names_station(subway jsonb, walk jsonb) returns boolean
language sql immutable strict as $$
  select exists (
    select from jsonb_array_elements(coalesce(subway -> 'alternativeStations', '[]') || subway) as station
    where coalesce((station ->> 'walkingMinutes')::integer, 10) <= (walk -> 'minutes')::integer
      and (not walk ? 'lines' or station -> 'lines' ?| private.text_array(walk -> 'lines'))
  )
$$;
