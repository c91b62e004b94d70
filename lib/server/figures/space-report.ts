import { z } from 'zod';
import { lastDays } from '#lib/domain/analytics/period';
import { newYorkDate } from '#lib/domain/calendar';
import { PERIODS, stepsOf, type PeriodName } from '#lib/domain/figures/figures';
import type { SpaceReport } from '#lib/domain/figures/report';
import { dayFiguresSchema } from '#lib/domain/figures/shapes';
import { isRefusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import { findStandings } from '#lib/server/comparables/queries';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { toListing } from '#lib/server/listings/listing-row';
import { listingRowSchema } from '#lib/server/listings/row-schema';
import { findMisses, recentSearches } from './find-misses';

const figuresResult = z.object({
  listing: listingRowSchema.nullable(),
  heldSince: z.string().nullable(),
  viewsBeginOn: z.string().nullable(),
  days: z.array(dayFiguresSchema),
});

async function readFigures(actor: Actor, listing: string, first_day: string) {
  if (!z.guid().safeParse(listing).success) return null;
  const query = { listing, first_day, as_member: isMember(actor) };
  return resultOf(actor.database.rpc('listing_figures', query), figuresResult).catch((error) => {
    if (isRefusal(error) && error.status === 404) return null;
    throw error;
  });
}

/** Null for a space that is not theirs, or not there. */
export async function findSpaceReport(actor: Actor, id: string, period: PeriodName): Promise<SpaceReport | null> {
  const { from, to } = lastDays(PERIODS[period].days, newYorkDate(new Date()));
  const figures = await readFigures(actor, id, from);
  if (!figures?.listing) return null;
  const { heldSince, viewsBeginOn, days } = figures;
  const listing = toListing(figures.listing);
  const heldOn = heldSince && newYorkDate(new Date(heldSince));
  const heldFrom = heldOn && heldOn >= from && heldOn <= to ? heldOn : null;

  const [{ searches, cutOn }, [standing = null]] = await Promise.all([
    recentSearches(from, to),
    findStandings([listing]),
  ]);
  return {
    ...{ listing, period, heldFrom, viewsBeginOn, standing },
    steps: stepsOf(days, heldFrom ?? from, to, PERIODS[period].step),
    misses: await findMisses(listing, searches, heldSince),
    searchesCutOn: cutOn,
  };
}
