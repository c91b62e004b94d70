import { plainLetters, streetKey } from '#lib/domain/places/street-key';
import { parseFloor, readPremises } from './cells/suite';
import type { Space } from './field-lists';
import type { Status } from './space';

export type SpaceIdentity = { buildingKey: string; floorKey: string; spaceKey: string };

/** Together these keep every key under 400 characters. */
const KEY_LENGTHS = { street: 220, floor: 40, suite: 80 };
const AVAILABILITY_RANK: Record<Status, number> = { available: 3, 'coming-soon': 2, pending: 1, leased: 0 };
const UNKNOWN_AVAILABILITY_RANK = 1;

const cut = (key: string, length: number) => key.slice(0, length).replace(/\p{Cs}$/u, '');

/** '2-A' and '02a' are one suite, but '1-2' is not '12'. */
const compact = (text: string) =>
  plainLetters(text)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/(?<!\d)-|-(?!\d)/g, '')
    .replace(/(?<!\d)0+(?=\d)/g, '');

/** Suites 3, 3B and 301 are on floor 3 unless told otherwise, so a source that adds that floor names the same space. */
const impliesFloor = (suite: string, floor: string) => /^(\d{1,2}?)(?:\d\d)?[a-z]*$/.exec(suite)?.[1] === floor;

/** A space is its building plus its suite and floor; with no suite, plus its floor and size. The keys are stored. */
export function spaceIdentity(
  space: Pick<Space, 'address' | 'borough' | 'unit' | 'floor' | 'squareFeet'>,
): SpaceIdentity {
  const buildingKey = `${cut(streetKey(space.address, space.borough), KEY_LENGTHS.street)}|${compact(space.borough ?? '')}`;
  const premises = space.unit ? (readPremises(space.unit).value ?? { unit: space.unit, floor: null }) : null;
  const floor = space.floor ? (parseFloor(space.floor) ?? space.floor) : premises?.floor;
  const floorKey = cut(compact(floor ?? ''), KEY_LENGTHS.floor);
  const suite = cut(compact(premises?.unit ?? ''), KEY_LENGTHS.suite);

  const within = suite
    ? `floor:${impliesFloor(suite, floorKey) ? '' : floorKey}|suite:${suite}`
    : `floor:${floorKey}|size:${space.squareFeet ?? ''}`;
  return { buildingKey, floorKey, spaceKey: `${buildingKey}|${within}` };
}

/** A sheet's own id identifies a row before its space does, whatever its case. */
export const idKey = ({ externalId }: { externalId: string | null }) =>
  externalId === null ? null : `id:${externalId.toLowerCase()}`;

/** Among duplicates the higher rank wins: by availability, then having images, then having a reduced rent. */
export function preferenceRank(space: Pick<Space, 'status' | 'imageUrls' | 'reducedRent'>): number {
  const availability = space.status ? AVAILABILITY_RANK[space.status] : UNKNOWN_AVAILABILITY_RANK;
  return availability * 4 + (space.imageUrls.length > 0 ? 2 : 0) + (space.reducedRent === null ? 0 : 1);
}
