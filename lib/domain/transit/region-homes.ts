import postalCodes from './data/postal-codes.json' with { type: 'json' };
import towns from './data/towns.json' with { type: 'json' };
import type { Place } from './home';
import { REGION_STOPS, type RegionStop } from './rides';
import { placeId } from './station-names';

const position = (latitude = '', longitude = '') => ({ latitude: Number(latitude), longitude: Number(longitude) });

/** NJ Transit has a Middletown in each of two states. */
const NAMES = REGION_STOPS.map(({ name, system }) => name + system);
const SHARED_NAMES = new Set(NAMES.filter((name, at) => NAMES.indexOf(name) !== at));

export const stopHome = ({ id, name, system, state, isInCity, latitude, longitude }: RegionStop): Place => ({
  id,
  label: `${name}${SHARED_NAMES.has(name + system) ? `, ${state}` : ''} (${system})`,
  kind: 'station',
  isBeyondCity: !isInCity,
  latitude,
  longitude,
});

/** Outside the five boroughs, from GeoNames (CC BY 4.0). One that shares its name within its state has its county too. */
export const TOWNS = towns.map((row) => {
  const [name = '', state = '', latitude, longitude, county = '', isShared] = row.split('|');
  // Connecticut has planning regions in place of counties.
  const label = [name, ...(isShared ? [state === 'CT' ? county : `${county} County`] : []), state].join(', ');
  const home: Place = {
    id: placeId(`t ${label}`),
    label,
    kind: 'town',
    isBeyondCity: true,
    ...position(latitude, longitude),
  };
  return { name, county, state, home };
});

const postalHome = (row: string): Place => {
  const [code = '', within, latitude, longitude] = row.split('|');
  return { id: code, label: code, kind: 'ZIP code', within, isBeyondCity: true, ...position(latitude, longitude) };
};

export const REGION_HOMES = [
  ...REGION_STOPS.map(stopHome),
  ...TOWNS.map(({ home }) => home),
  ...postalCodes.map(postalHome),
];
