import type { Place } from '#lib/domain/listings/exact-place';
import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import { SPACE_TYPES } from '#lib/domain/listings/space';
import { readNumbers, type NumberField } from '#lib/domain/number-fields';
import { splitAddress } from '#lib/domain/places/address';
import { CENTERS } from '#lib/domain/places/centers';
import { areaOfPostalCode, boroughOfPostalCode, findArea, readBorough } from '#lib/domain/places/geography';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';

export const SIZE_FIELD = { label: 'Size, sq ft', min: 50, max: 2_000_000, initial: null } satisfies NumberField;

export const typedText = (params: URLSearchParams, name: string) =>
  (params.get(name) ?? '')
    .slice(0, MAX_QUERY_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim();

/** What the comparables page was asked: a listing, words to find one by, or an address and a size. */
export function readComparablesRequest(params: URLSearchParams) {
  const { values, problems } = readNumbers({ size: SIZE_FIELD }, params);
  const request = {
    listing: typedText(params, 'listing'),
    q: typedText(params, 'q'),
    address: typedText(params, 'address'),
    neighborhood: neighborhoodBySlug(params.get('neighborhood'))?.slug ?? null,
    type: SPACE_TYPES.find((type) => type === params.get('type')) ?? null,
    size: values.size,
  };
  return { request, problems };
}

export type ComparablesRequest = ReturnType<typeof readComparablesRequest>['request'];

const mayBeWholeCity = (name: string) => Number(/^n(ew )?y/i.test(name));

/** As much of a place as the words themselves give. A chosen neighborhood wins over them. */
export function typedPlace({ address, neighborhood }: Pick<ComparablesRequest, 'address' | 'neighborhood'>): Place {
  const { building, localities, postalCode } = splitAddress(address);
  const names = [...localities, building].sort((a, b) => mayBeWholeCity(a) - mayBeWholeCity(b));
  const borough = boroughOfPostalCode(postalCode ?? '') ?? names.map(readBorough).find(Boolean) ?? null;
  const area =
    neighborhoodBySlug(neighborhood) ??
    names.map((name) => (readBorough(name) ? null : findArea(name, borough))).find(Boolean) ??
    areaOfPostalCode(postalCode ?? '');
  // A ZIP code that spans several areas still says what is near.
  const center = area ? undefined : CENTERS.get(postalCode ?? '');
  return {
    address: building,
    neighborhood: area?.name ?? null,
    neighborhoodSlug: area?.slug ?? null,
    borough: area?.borough ?? borough,
    latitude: center?.latitude ?? null,
    longitude: center?.longitude ?? null,
  };
}
