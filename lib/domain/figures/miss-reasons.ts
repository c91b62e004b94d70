import { daysBetween } from '#lib/domain/calendar';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { count, dollars, plural } from '#lib/domain/format';
import { LISTING_FILTERS, USUAL_WALK_MINUTES, type Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { termMonthsOf } from '#lib/domain/listings/term-months';
import { linesAt } from '#lib/domain/transit/nearby';
import { STATIONS } from '#lib/domain/transit/stations';
import { MINUTES_PER_MILE, walksWithin } from '#lib/domain/transit/walks';
import type { FilterName, Limit } from './limits';

export const GAP_UNITS = {
  dollars,
  rate: (gap: number) => `${dollarsAndCents(gap)} a sq ft`,
  size: (gap: number) => `${count(gap)} sq ft`,
  days: (gap: number) => plural(gap, 'day'),
  months: (gap: number) => plural(gap, 'month'),
  minutes: (gap: number) => plural(gap, 'minute'),
};

/** Why a space fails a limit. `text` follows '14 searches', and never holds what a tenant typed. */
export type Reason = {
  label: string;
  text: string;
  gap?: { unit: keyof typeof GAP_UNITS; size: number };
  /** The listing does not give the fact, so the space may well have suited them. */
  isUnstated?: true;
  /** Nothing about the listing could change it. */
  isFixed?: true;
};

const FARTHEST_WALK_MILES = 3;

const unstated = (label: string, text: string): Reason => ({ label, text, isUnstated: true });
const by = (unit: keyof typeof GAP_UNITS, size: number) => (size > 0 ? { unit, size } : undefined);

export const positionOf = ({ mapLatitude: latitude, mapLongitude: longitude, isApproximate }: Listing) =>
  latitude === null || longitude === null || isApproximate ? null : { latitude, longitude };

function walkReason({ line, maxWalk = USUAL_WALK_MINUTES }: Filters, listing: Listing): Reason {
  const position = positionOf(listing);
  if (!position)
    return unstated(
      'No exact position',
      'asked for a short walk to a train, and the space is not yet placed on the map',
    );
  const serves = (lines: string[]) => !line || line.some((name) => lines.includes(name));
  const served = STATIONS.filter((station) => serves(linesAt(station)));
  const [nearest] = walksWithin(position, served, FARTHEST_WALK_MILES);
  if (!nearest) return { label: 'Another train', text: 'wanted a train that does not stop near here', isFixed: true };
  const named = listing.subway ? [listing.subway, ...listing.subway.alternativeStations] : [];
  const minutes = Math.min(
    Math.round(nearest.miles * MINUTES_PER_MILE),
    ...named.flatMap(({ lines, walkingMinutes }) => (serves(lines) ? (walkingMinutes ?? []) : [])),
  );
  const gap = by('minutes', minutes - maxWalk);
  return { label: 'Shorter walk', text: 'wanted a shorter walk to their train', gap, isFixed: true };
}

const placeReason = (known: string | null): Reason =>
  known
    ? { label: 'Another area', text: 'looked in another area', isFixed: true }
    : unstated('No area stated', 'named an area, and the listing gives none');

/** The search has already said that the space fails. These only explain it. */
const REASONS: { [Name in FilterName]?: (filters: Filters, listing: Listing) => Reason } = {
  text: () => ({ label: 'Other words', text: 'used words that the listing does not have' }),
  borough: (_, { borough }) => placeReason(borough),
  neighborhood: (_, { neighborhood }) => placeReason(neighborhood),
  notNeighborhood: () => ({ label: 'Area left out', text: 'left this area out', isFixed: true }),
  price({ minPrice = 0, maxPrice = Infinity }, { rent }) {
    if (rent === null) return unstated('No rent shown', 'set a budget, and the listing shows no rent');
    return rent > maxPrice
      ? { label: 'Lower budget', text: 'had a budget below your rent', gap: by('dollars', rent - maxPrice) }
      : { label: 'Higher price range', text: 'started above your rent', gap: by('dollars', minPrice - rent) };
  },
  rate({ minRate = 0, maxRate = Infinity }, { rentPerSqFt: rate }) {
    if (rate === null) return unstated('No rate shown', 'set a rent per sq ft, which needs both a rent and a size');
    return rate > maxRate
      ? { label: 'Lower rate', text: 'wanted a lower rent per sq ft', gap: by('rate', rate - maxRate) }
      : { label: 'Higher rate', text: 'started above your rent per sq ft', gap: by('rate', minRate - rate) };
  },
  size({ minSize = 0, maxSize = Infinity }, { squareFeet }) {
    if (squareFeet === null) return unstated('No size stated', 'set a size, and the listing gives none');
    return squareFeet > maxSize
      ? { label: 'Less room', text: 'wanted a smaller space', gap: by('size', squareFeet - maxSize) }
      : { label: 'More room', text: 'wanted a larger space', gap: by('size', minSize - squareFeet) };
  },
  type: () => ({ label: 'Another type', text: 'wanted another type of space' }),
  moveIn({ moveIn = '' }, { status, availableDate }) {
    if (status === 'pending')
      return { label: 'Application pending', text: 'set a move-in date, and an application is pending' };
    if (!availableDate)
      return unstated('No date stated', 'set a move-in date, and the listing does not say when it is free');
    return {
      label: 'Earlier move-in',
      text: 'wanted to move in sooner',
      gap: by('days', daysBetween(moveIn, availableDate)),
    };
  },
  term: ({ termMonths = 0 }, { leaseTerm }) => ({
    label: 'Shorter lease',
    text: 'wanted a shorter lease than your minimum',
    gap: by('months', (termMonthsOf(leaseTerm) ?? 0) - termMonths),
  }),
  use: (filters) => ({ label: chipOf('use', filters), text: 'wanted a space for work that the listing bars' }),
  subway: walkReason,
  amenities(filters) {
    const amenity = chipOf('amenities', filters);
    return unstated(amenity, `asked for “${amenity}”, which the listing does not mention`);
  },
  pets: (_, { petFriendly }) =>
    petFriendly === null
      ? unstated('Pets not stated', 'wanted to bring a pet, and the listing does not say if they may')
      : { label: 'Pets', text: 'wanted to bring a pet' },
};

function chipOf(name: FilterName, filters: Filters) {
  const chips = LISTING_FILTERS[name].chips(filters) ?? [];
  return typeof chips === 'string' ? chips : chips.map(({ label }) => label).join(', ');
}

/** A filter with no reason of its own is named by its chip. */
export function reasonFor({ name, filters }: Limit, listing: Listing): Reason {
  const reason = REASONS[name]?.(filters, listing);
  return reason ?? { label: chipOf(name, filters), text: `asked for “${chipOf(name, filters)}”` };
}
