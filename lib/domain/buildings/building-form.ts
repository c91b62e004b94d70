import { uploadedPhotoUrl } from '#lib/domain/photos/sizes';
import type { Borough } from '#lib/domain/places/boroughs';
import { findArea } from '#lib/domain/places/geography';
import type { StatedFacts } from '#lib/domain/records/shapes';
import { Refusal } from '#lib/domain/refusal';
import { readCoordinate, readPostalCode } from '#lib/domain/sheets/cells/position';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { readSize } from '#lib/domain/sheets/cells/size';
import { readName, readParagraphs, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { BuildingPlace, BuildingToEdit } from './shapes';

type Reader<T> = (text: string) => Reading<T>;
type Text = Partial<Record<string, string>>;

const matching =
  <T>(pattern: RegExp, expected: string, convert: (text: string) => T): Reader<T> =>
  (text) =>
    pattern.test(text) ? { value: convert(text) } : unreadable(text, expected);
const readYear = matching(/^(1[6-9]|20)\d\d$/, 'a year, such as 1911', Number);
const digitsOf = (text: string) => text.replace(/\D/g, '');

export const FACT_INPUTS: Record<keyof StatedFacts, { label: string; read: Reader<string | number> }> = {
  year_built: { label: 'Year built', read: readYear },
  year_altered: { label: 'Last altered', read: readYear },
  floors: { label: 'Floors', read: matching(/^([1-9]\d?|1[0-4]\d)$/, 'a number of floors', Number) },
  building_area: { label: 'Building area (sq ft)', read: readSize },
  office_area: { label: 'Office area (sq ft)', read: readSize },
  factory_area: { label: 'Factory area (sq ft)', read: readSize },
  lot_area: { label: 'Lot area (sq ft)', read: readSize },
  building_class: {
    label: 'Building class',
    read: matching(/^[a-z][a-z\d]$/i, 'a building class, such as O6', (text) => text.toUpperCase()),
  },
  zoning: { label: 'Zoning', read: readName },
  historic_district: { label: 'Historic district', read: readName },
};

const PLACE_READERS = {
  neighborhood: readName,
  postal_code: readPostalCode,
  latitude: (text: string) => readCoordinate(text, 'latitude'),
  longitude: (text: string) => readCoordinate(text, 'longitude'),
  bbl: matching(/^[1-5][ -]?\d{5}[ -]?\d{4}$/, 'a tax lot’s number (BBL) of 10 digits', digitsOf),
  bin: matching(/^[1-5]\d{6}$/, 'a building’s number (BIN) of 7 digits', digitsOf),
};
const PROFILE_READERS = {
  name: readName,
  description: (text: string) => readParagraphs(text, TEXT_LIMITS.description),
};

export function buildingText(building?: BuildingToEdit): Record<string, string> {
  const values: Record<string, unknown> = { ...building, ...building?.facts };
  const inputs = ['address', 'borough', ...Object.keys({ ...PROFILE_READERS, ...PLACE_READERS, ...FACT_INPUTS })];
  return {
    ...Object.fromEntries(inputs.map((input) => [input, String(values[input] ?? '')])),
    photo: building?.photo ? uploadedPhotoUrl(building.photo) : '',
    is_active: building?.is_active === false ? 'no' : 'yes',
  };
}

/** The values of those inputs that `text` has. An empty one is null, and a doubtful one is refused. */
function readInputs(readers: [string, Reader<string | number>][], text: Text) {
  return readers.flatMap(([field, read]) => {
    const typed = text[field];
    if (typed === undefined) return [];
    const { value, warning } = typed ? read(typed) : { value: null, warning: undefined };
    if (warning) throw new Refusal(`${warning.replace(/^Cut to the first/, 'This can have at most')}.`, { field });
    return [[field, value] as const];
  });
}

/** What to store for the inputs that an admin changed. Emptying a place's input hands it back to the imports. */
export function readBuildingForm(changed: Text, before: Text, borough: Borough | null, facts: StatedFacts) {
  const isMoved = 'latitude' in changed || 'longitude' in changed;
  const text = isMoved ? { latitude: before.latitude, longitude: before.longitude, ...changed } : changed;
  if (!text.latitude !== !text.longitude) {
    const field = text.latitude ? 'longitude' : 'latitude';
    throw new Refusal('A position needs both a latitude and a longitude.', { field });
  }

  const place = readInputs(Object.entries(PLACE_READERS), text);
  const changes: Partial<BuildingPlace> = Object.fromEntries(place.filter(([, value]) => value !== null));
  const released = place.flatMap(([column, value]) => (value === null ? [column] : []));
  if (released.includes('neighborhood')) released.push('neighborhood_slug');
  if (changes.neighborhood) {
    const area = findArea(changes.neighborhood, borough);
    Object.assign(changes, { neighborhood: area?.name ?? changes.neighborhood, neighborhood_slug: area?.slug ?? null });
  }

  const factReaders = Object.entries(FACT_INPUTS).map(([fact, { read }]): [string, typeof read] => [fact, read]);
  const stated = { ...facts, ...Object.fromEntries(readInputs(factReaders, text)) };
  const profile = {
    ...Object.fromEntries(readInputs(Object.entries(PROFILE_READERS), text)),
    ...(text.is_active && { is_active: text.is_active === 'yes' }),
    facts: Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== null)),
  };
  return { profile, changes, released };
}
