import { newYorkDate } from '#lib/domain/calendar';
import type { Listing } from '#lib/domain/listings/listing';
import { dayOf } from '#lib/domain/tours/wording';
import { legBetween } from './legs';
import type { Shortlist } from './shortlist';

export type TourStop = {
  key: string;
  title: string;
  listing: Listing | null;
  startsAt: string;
  endsAt: string;
  state: 'proposed' | Shortlist['tours'][number]['state'];
  heldUntil?: string | null;
  /** Who asked for it. */
  name?: string;
  /** Why its space can no longer be rented. */
  went?: string | null;
};

export const minutesAt = (instant: string) => Date.parse(instant) / 60_000;
export const isOn = ({ state }: Pick<TourStop, 'state'>) => state !== 'cancelled' && state !== 'lapsed';

/** Numbers the tours that are on, and gives each the way from the one before, with the minutes to spare. */
export function withLegs(stops: TourStop[]) {
  const sorted = stops.toSorted((a, b) => minutesAt(a.startsAt) - minutesAt(b.startsAt));
  const on = sorted.filter(isOn);
  return sorted.map((stop) => {
    const before = on[on.indexOf(stop) - 1];
    const leg = before ? legBetween(before.listing, stop.listing) : null;
    const spare = before && minutesAt(stop.startsAt) - minutesAt(before.endsAt) - (leg?.minutes ?? 0);
    return { ...stop, number: on.indexOf(stop) + 1, way: before && { leg, spare: spare! } };
  });
}
export type ItineraryStop = ReturnType<typeof withLegs>[number];

/** The list's tours from today on. One that is off is left out once its space has another. */
export function comingTours({ tours, spaces, removed }: Shortlist, now: Date): TourStop[] {
  const coming = tours.filter(({ startsAt }) => dayOf(startsAt) >= newYorkDate(now));
  return coming
    .filter((tour) => isOn(tour) || !coming.some((other) => isOn(other) && other.listingId === tour.listingId))
    .map(({ id, listingId, personId, name, ...tour }) => {
      const space = [...spaces, ...removed].find((listed) => listed.listingId === listingId);
      const shown = { title: space?.title ?? 'A space that is no longer on the site', listing: space?.listing ?? null };
      return { key: id, ...shown, ...tour, went: space?.went, name: personId ? name : undefined };
    });
}

export const byDay = (stops: TourStop[]) =>
  [...new Set(stops.map(({ startsAt }) => dayOf(startsAt)))]
    .sort()
    .map((day) => ({ day, stops: withLegs(stops.filter(({ startsAt }) => dayOf(startsAt) === day)) }));
