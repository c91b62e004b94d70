import { CENTERS } from '#lib/domain/places/centers';
import { findArea } from '#lib/domain/places/geography';
import type { Position } from '#lib/domain/places/position';
import { unplacedById, type Home, type Place } from './home';
import { linesAt } from './nearby';
import { REGION_HOMES } from './region-homes';
import { placeId } from './station-names';
import { STATIONS, type SubwayStation } from './stations';
import { MAX_TEAM_SIZE } from './team';

export const stationHome = (station: SubwayStation): Place => ({
  id: `s-${station.id}`,
  label: `${station.name} (${linesAt(station).join(', ')})`,
  kind: 'station',
  latitude: station.latitude,
  longitude: station.longitude,
});

function centerHome([key, center]: [string, Position]): Place {
  const [borough, name] = key.split('/');
  if (!name) return { ...center, id: key, label: key, kind: 'ZIP code' };
  const label = findArea(name)?.borough === borough ? name : `${name}, ${borough}`;
  return { ...center, id: placeId(key), label, kind: 'neighborhood', within: borough };
}

export const HOMES = new Map(
  [...STATIONS.map(stationHome), ...[...CENTERS].map(centerHome), ...REGION_HOMES].map((home) => [home.id, home]),
);

/** By 'Borough/Area' or ZIP code. */
export const homeAtCenter = (key: string) => HOMES.get(placeId(key));

export const homeById = (id: string): Home | undefined => HOMES.get(id) ?? unplacedById(id);

export const encodeHomes = (homes: Home[]) => homes.map(({ id }) => id).join('.');

/** An id that is no longer known, such as a closed station's, is dropped. */
export const decodeHomes = (text = '') => text.split('.', MAX_TEAM_SIZE).flatMap((id) => homeById(id) ?? []);
