import { z } from 'zod';
import { alertLabel } from '#lib/domain/alerts/saved-search';
import { PACE_LABELS } from '#lib/domain/alerts/subscription';
import { newYorkDate } from '#lib/domain/calendar';
import { pagesAfter, rowsAfter, type Place } from '#lib/gateways/supabase/pages-after';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { awaitedBy } from '#lib/server/mail/held-mail';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { isNewsHeld } from './bulletin-job';
import { subscribersSchema } from './queries';

const PAGE_SIZE = 50;

const tabSchema = z.enum(['confirmed', 'waiting']);
export type SubscriberTab = z.infer<typeof tabSchema>;

const searchResult = z.object({ counts: z.record(tabSchema, z.number()), subscribers: subscribersSchema });

export async function listSubscribers({ database }: Admin, term: string, tab: SubscriberTab, page: number) {
  const [{ counts, subscribers }, settings] = await Promise.all([
    resultOf(
      database.rpc('search_subscribers', { term, tab, skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE }),
      searchResult,
    ),
    readSiteSettings(),
  ]);
  return {
    counts,
    subscribers,
    paging: { page, pageSize: PAGE_SIZE, total: counts[tab] },
    mail: { waitsUntil: awaitedBy(settings), hasAddress: settings.postal_address !== '', isHeld: isNewsHeld(settings) },
  };
}

/** The headings, then a page of rows at a time. It leaves out whatever has not been confirmed, which is no consent. */
export async function* exportSubscribers({ database }: Pick<Admin, 'database'>) {
  yield [['email', 'confirmed', 'weeklyDigest', 'alerts', 'pace', 'brand', 'paused']];

  const pages = pagesAfter<Place>((take, last) => {
    const confirmed = database.from('subscribers').select('id, created_at').not('confirmed_at', 'is', null);
    const query = confirmed.order('created_at', { ascending: false }).order('id').limit(take);
    return resultOf(last ? query.or(rowsAfter(last, 'lt')) : query);
  });
  for await (const page of pages) {
    const rows = await resultOf(
      database.rpc('subscribers_json', { subscriber_ids: page.map(({ id }) => id) }),
      subscribersSchema,
    );
    yield rows.map(({ email, confirmedAt, alerts, pace, brand, isPaused }) => {
      const confirmed = alerts.filter((alert) => alert.confirmedAt);
      const searches = confirmed.filter(({ isDigest }) => !isDigest);
      return [
        email,
        confirmedAt && newYorkDate(new Date(confirmedAt)),
        confirmed.length > searches.length ? 'yes' : 'no',
        searches.map(alertLabel).join('; '),
        PACE_LABELS[pace],
        brand,
        isPaused ? 'yes' : 'no',
      ];
    });
  }
}
