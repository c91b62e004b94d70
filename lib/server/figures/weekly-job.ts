import { z } from 'zod';
import { addDays } from '#lib/domain/calendar';
import { chiefMiss, missText } from '#lib/domain/figures/near-misses';
import { figuresSchema, weekSummarySchema, type WeekSummary } from '#lib/domain/figures/shapes';
import { dueWeek, hasNews, NAMED_SPACES } from '#lib/domain/figures/weekly-mail';
import { titleOf } from '#lib/domain/listings/wording';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findStandings } from '#lib/server/comparables/queries';
import { toListing } from '#lib/server/listings/listing-row';
import { listingRowSchema } from '#lib/server/listings/row-schema';
import { findMisses, recentSearches } from './find-misses';

const weekResult = weekSummarySchema
  .extend({
    spaces: z.array(
      z.object({
        listing: listingRowSchema.transform(toListing),
        heldSince: z.string().nullable(),
        isQuiet: z.boolean(),
        figures: figuresSchema,
      }),
    ),
  })
  .nullable();

export const queueWeeklyFigures = (now: Date) =>
  resultOf(serviceClient().rpc('queue_weekly_figures', { monday: dueWeek(now) }));

/** Works the week out once, and queues a mail of it for each member. Only the spaces that it names cost much. */
export async function sumUpWeek(landlord: string, monday: string) {
  const found = await resultOf(
    serviceClient().rpc('week_of_figures', { landlord, monday, ...NAMED_SPACES }),
    weekResult,
  );
  if (!found?.spaces.length) return;
  const { searches } = await recentSearches(monday, addDays(monday, 6));
  const standings = await findStandings(found.spaces.map(({ listing }) => listing));

  const summary: WeekSummary = { ...found, spaces: [] };
  for (const [index, { listing, heldSince, isQuiet, figures }] of found.spaces.entries()) {
    const misses = await findMisses(listing, searches, heldSince);
    const [miss, standing] = [misses && chiefMiss(misses), misses && standings[index]];
    summary.spaces.push({
      ...{ id: listing.id, title: titleOf(listing), isSample: listing.isSample, isQuiet, figures },
      standing: standing ? { percentAbove: standing.percentAbove, count: standing.count } : null,
      miss: miss ? missText(miss) : null,
    });
  }
  if (hasNews(summary)) await resultOf(serviceClient().rpc('queue_weekly_mails', { landlord, monday, summary }));
}
