import type { Space } from '#lib/domain/listings/field-lists';
import { hasHouseNumber, splitAddress, type AddressParts } from '#lib/domain/places/address';
import type { Borough } from '#lib/domain/places/boroughs';
import { areaOfPostalCode, boroughOfPostalCode, findArea, readBorough } from '#lib/domain/places/geography';
import { readCoordinate, readPostalCode } from '#lib/domain/sheets/cells/position';
import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { oneLine, readName, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { RecordWith } from '#lib/domain/sheets/sheet-record';

type PlaceRecord = RecordWith<'neighborhood' | 'borough' | 'city' | 'postalCode' | 'latitude' | 'longitude'>;

export type Place = Pick<
  Space,
  'neighborhood' | 'neighborhoodSlug' | 'borough' | 'postalCode' | 'latitude' | 'longitude'
>;
/** `name` is null when the cell holds only a street address, a borough or a ZIP code. */
type AreaCell = { name: string | null; localities: string[]; postalCode: string | null };

/** These can mean Manhattan or the whole city, so anything more exact wins over them. */
const isWholeCity = (text: string) => /^(new york( city)?|nyc|ny)\b(?! county)/i.test(text);

/** 'DUMBO', 'Tribeca, New York City, NY' or a whole address. */
export function readAreaCell(text: string): Reading<AreaCell> {
  if (text.length > TEXT_LIMITS.address) return unreadable(text, 'the name of a neighborhood');
  const line = oneLine(text);
  if (!line.includes(',') && findArea(line)) return { value: { name: line, localities: [], postalCode: null } };
  const { building, localities, postalCode } = splitAddress(line);
  if (!building || building.split(', ').some(hasHouseNumber)) return { value: { name: null, localities, postalCode } };
  if (readBorough(building)) return { value: { name: null, localities: [building, ...localities], postalCode } };
  const name = localities.length > 0 || postalCode ? building : line;
  return { value: { name: readName(name).value, localities, postalCode } };
}

/** The city's own codes, from 1. */
const BOROUGHS_BY_CODE: Borough[] = ['Manhattan', 'Bronx', 'Brooklyn', 'Queens', 'Staten Island'];

export function readBoroughCell(text: string): Reading<string> {
  const [, code, name] = /^0?(\d)(?:\.0+|\W+(\p{L}[\p{L} ]+)\)?)?$/u.exec(text) ?? [];
  const coded = name ? readBorough(name) : code && BOROUGHS_BY_CODE[Number(code) - 1];
  if (coded) return { value: coded };
  return readBorough(text) || isWholeCity(text) ? { value: text } : unreadable(text, 'one of the five boroughs');
}

function readPosition(record: PlaceRecord): Pick<Place, 'latitude' | 'longitude'> {
  const latitude = record.read('latitude', (text) => readCoordinate(text, 'latitude'));
  const longitude = record.read('longitude', (text) => readCoordinate(text, 'longitude'));
  if (record.has('latitude') !== record.has('longitude')) {
    record.warn(record.has('latitude') ? 'latitude' : 'longitude', 'A position needs both a latitude and a longitude');
  }
  return latitude === null || longitude === null ? { latitude: null, longitude: null } : { latitude, longitude };
}

const firstOf = <T>(texts: string[], find: (text: string) => T | null) => texts.map(find).find(Boolean) ?? null;

/** Where a row's space is, from its own columns first and then from its address. Null when nothing says. */
export function readPlace(record: PlaceRecord, address: AddressParts): Place | null {
  const cell = record.read('neighborhood', readAreaCell);
  const postalCode = record.read('postalCode', readPostalCode) ?? address.postalCode ?? cell?.postalCode ?? null;
  const localities = [
    record.read('borough', readBoroughCell),
    ...(cell?.localities ?? []),
    ...address.localities,
    record.read('city', readName),
  ].filter((text) => text !== null);

  const exact = localities.filter((text) => !isWholeCity(text));
  const stated: Borough | null = firstOf(exact, readBorough);
  const byCode = postalCode ? boroughOfPostalCode(postalCode) : null;
  const areaNamed = (text: string) => (readBorough(text) ? null : findArea(text, stated ?? byCode));
  const named = cell?.name ? areaNamed(cell.name) : null;
  const implied = named ?? firstOf(exact, areaNamed) ?? (postalCode ? areaOfPostalCode(postalCode) : null);
  const area = cell?.name ? named : implied;
  // After an unknown area, 'New York City' says nothing. After a street, 'New York' is Manhattan's postal name.
  const byCity = cell?.name && !record.has('borough') ? null : firstOf(localities, readBorough);
  const borough = stated ?? area?.borough ?? byCode ?? implied?.borough ?? byCity;

  const neighborhood = area?.name ?? cell?.name ?? null;
  if (!neighborhood && !borough) return null;
  if (!neighborhood) {
    // A sheet that goes by boroughs or ZIP codes lacks nothing.
    if (record.hasColumn('neighborhood'))
      record.warn('neighborhood', `No neighborhood is given, so the space is listed under ${borough} alone`);
  } else if (!area) {
    const consequence = borough ? '' : ', with no borough. Add a Borough column';
    record.warn(
      'neighborhood',
      `${quote(neighborhood)} is not a known neighborhood. It is kept as typed${consequence}`,
    );
  } else if (area.borough !== borough) {
    record.warn('borough', `${area.name} is in ${area.borough}, but the row says ${borough}. Check both`);
  }
  return { neighborhood, neighborhoodSlug: area?.slug ?? null, borough, postalCode, ...readPosition(record) };
}
