import { daysBetween } from '#lib/domain/calendar';
import { passes } from '#lib/domain/fit/checks';
import { caveatsOf } from '#lib/domain/fit/fit';
import { hasAmenity } from '#lib/domain/fit/needs';
import { count, dateText, dollars, plural } from '#lib/domain/format';
import { amenityBySlug } from '#lib/domain/listings/amenities';
import { USUAL_WALK_MINUTES, type Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { termMonthsOf } from '#lib/domain/listings/term-months';
import { placeOf, TYPE_LABELS } from '#lib/domain/listings/wording';
import { milesBetween } from '#lib/domain/places/position';
import { NEAR, wantedCenters, type Limit } from './near-match';

/** Such as '$300 (8%) over the limit of $4,000'. */
function beyond(value: number | null, [least, most]: (number | undefined)[], format: (amount: number) => string) {
  const bound = value !== null && most !== undefined && value > most ? most : least;
  if (value === null || !bound) return 'outside the range';
  const share = Math.round((Math.abs(value - bound) / bound) * 100);
  const side = value > bound ? 'over the limit' : 'under the minimum';
  return `${format(Math.abs(value - bound))} (${share ? `${share}%` : 'under 1%'}) ${side} of ${format(bound)}`;
}

const freeFrom = ({ availableDate }: Listing) =>
  availableDate ? `Comes free on ${dateText(availableDate)}` : 'Coming soon, with no date';

const GAPS: Record<Limit, (wanted: Filters, space: Listing) => string> = {
  price: ({ minPrice, maxPrice }, { rent }) => `Rent is ${beyond(rent, [minPrice, maxPrice], dollars)} a month`,
  rate: ({ minRate, maxRate }, { rentPerSqFt }) =>
    `Rent is ${beyond(rentPerSqFt, [minRate, maxRate], (rate) => `$${rate.toFixed(2)}`)} a sq ft`,
  size: ({ minSize, maxSize }, { squareFeet }) =>
    `Size is ${beyond(squareFeet, [minSize, maxSize], (size) => `${count(size)} sq ft`)}`,
  timing({ moveIn }, space) {
    const late = moveIn && space.availableDate ? daysBetween(moveIn, space.availableDate) : 0;
    return `${freeFrom(space)}, ${late > 0 ? `${plural(late, 'day')} after the move-in date` : 'and is not available now'}`;
  },
  term: ({ termMonths = 0 }, { leaseTerm }) =>
    `Shortest lease is ${plural((termMonthsOf(leaseTerm) ?? 0) - termMonths, 'month')} longer than the ${plural(termMonths, 'month')} wanted`,
  subway({ line, maxWalk = USUAL_WALK_MINUTES }, { subway }) {
    const walks = (subway ? [subway, ...subway.alternativeStations] : [])
      .filter(({ lines }) => !line || lines.some((name) => line.includes(name)))
      .map(({ walkingMinutes }) => (walkingMinutes ?? Infinity) - maxWalk);
    const more = Math.min(...walks);
    // A listing names only its nearest few stations, and the one that matched may not be among them.
    const length = more > 0 && more <= NEAR.minutes ? plural(more, 'minute') : `up to ${NEAR.minutes} minutes`;
    return `Walk to the ${line ? `${line.join('/')} train` : 'subway'} is ${length} over the limit of ${maxWalk}`;
  },
  place(wanted, space) {
    const { mapLatitude: latitude, mapLongitude: longitude } = space;
    const where = `In ${space.neighborhood ?? placeOf(space)}`;
    if (latitude === null || longitude === null) return `${where}, a neighborhood nearby`;
    const [nearest] = wantedCenters(wanted)
      .map(({ name, center }) => ({ name, miles: milesBetween(center, { latitude, longitude }) }))
      .sort((a, b) => a.miles - b.miles);
    return nearest ? `${where}, about ${nearest.miles.toFixed(1)} miles from the center of ${nearest.name}` : where;
  },
  amenity: ({ amenities = [] }, space) =>
    `Does not list one amenity: ${amenityBySlug(amenities.find((slug) => !passes(space, hasAmenity(slug))) ?? '')?.label}`,
  pets: (_, { petFriendly }) => (petFriendly === false ? 'Does not allow pets' : 'Does not say that pets are allowed'),
  type: (_, { type }) => `Is another type of space: ${TYPE_LABELS[type]}`,
};

/** By which limit a space misses a post, and how far. It reads the same to the landlord and to the tenant. */
export function gapText(wanted: Filters, space: Listing, missed: Limit | 'none') {
  const caveats = caveatsOf(wanted, space);
  const met = [caveats ? 'Breaks no limit' : 'Meets every limit', space.status === 'coming-soon' && freeFrom(space)];
  return [...(missed === 'none' ? met : [GAPS[missed](wanted, space)]), caveats].filter(Boolean).join('. ');
}
