import { addDays } from '#lib/domain/calendar';
import { dice } from '#lib/domain/dice';
import { NOTHING_STATED, type Space } from '#lib/domain/listings/field-lists';
import { transitNear } from '#lib/domain/transit/nearby';
import { amenitiesOf } from './amenities';
import { BUILDINGS } from './buildings';
import { contactFor } from './contacts';
import { describe } from './description';
import { sampleFacts } from './facts';
import { marketRecord, shortestLeaseMonths, type HistoryEntry } from './history';
import { pastSpaces } from './past-spaces';
import { picturesOf } from './pictures';
import { castSituations, type Situation } from './situations';
import { unitsOf, type Unit } from './units';

export type SampleSpace = Space & { history: HistoryEntry[]; pinnedUntil: string | null };

const PIN_DAYS = 30;

function sampleSpace(unit: Unit, situation: Situation, today: string): SampleSpace {
  const { building } = unit;
  const { status, statusNote = null, lacks } = situation;
  const roll = dice(unit.seed, 'terms');
  const amenities = amenitiesOf(unit);
  const months = shortestLeaseMonths(unit);
  const slugs = amenities.map(({ slug }) => slug);
  const { statements, sentences } = sampleFacts(unit, slugs);
  return {
    ...NOTHING_STATED,
    ...statements,
    address: building.address,
    unit: unit.name,
    floor: unit.floor === 1 ? 'Ground' : String(unit.floor),
    neighborhood: building.neighborhood.name,
    neighborhoodSlug: building.neighborhood.slug,
    borough: building.neighborhood.borough,
    postalCode: building.postalCode,
    latitude: building.latitude,
    longitude: building.longitude,
    ...marketRecord(unit, situation, today),
    squareFeet: lacks === 'size' ? null : unit.squareFeet,
    floors: 1,
    type: unit.type,
    status,
    statusNote,
    listingStatus: 'active',
    availableDate:
      status === 'coming-soon' ? addDays(today, statusNote ? roll.whole(60, 90) : roll.whole(14, 50)) : null,
    leaseTerm: `${months < 12 ? `${months} Month` : `${months / 12} Year`} Min Lease Term`,
    featured: situation.featured ?? false,
    pinnedUntil: situation.pinned ? addDays(today, PIN_DAYS) : null,
    petFriendly: building.style !== 'tower' && dice(building.number, 'pets').pick([true, true, true, false, null]),
    amenities: amenities.map(({ label }) => label),
    description: `${describe(unit, slugs, transitNear(building).subway)} ${sentences}`.trim(),
    ...(lacks === 'photo' ? { imageUrls: [], floorPlanUrl: null } : picturesOf(unit)),
    contact: contactFor(building),
  };
}

/** The same spaces on every call, with their dates counted back from today (YYYY-MM-DD). */
export const sampleCatalogue = (today: string): SampleSpace[] =>
  castSituations(BUILDINGS.flatMap(unitsOf)).map(({ unit, situation }) => sampleSpace(unit, situation, today));

/** The spaces that were let and left the site in those two years. */
export const samplePast = (today: string) =>
  castSituations(BUILDINGS.flatMap(unitsOf))
    .filter(({ situation }) => situation.status !== 'leased')
    .flatMap(({ unit, situation }) => pastSpaces(unit, marketRecord(unit, situation, today).history, today));
