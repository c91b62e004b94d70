import { storedFilters } from '#lib/domain/alerts/read-alert';
import type { Alert, Subscriber } from '#lib/domain/alerts/subscription';
import type { Filters } from '#lib/domain/listings/filters';
import type { ListingPage } from '#lib/domain/search/results';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { toListing, type ListingRow } from '#lib/server/listings/listing-row';
import { databaseFilters } from '#lib/server/search/search-listings';
import { cached } from '#lib/server/site/cache';

/** What subscribers_json gives. */
export type SubscriberRow = Omit<Subscriber, 'alerts'> & { alerts: (Omit<Alert, 'filters'> & { query: string })[] };

export const toSubscriber = (row: SubscriberRow): Subscriber => ({
  ...row,
  alerts: row.alerts.map(({ query, ...alert }) => ({ ...alert, filters: storedFilters(query) })),
});

export async function findSubscriber(id: string | null) {
  if (!id) return null;
  const [row] = (await resultOf(serviceClient().rpc('subscribers_json', { subscriber_ids: [id] }))) as SubscriberRow[];
  return row ? toSubscriber(row) : null;
}

export async function findAlert(id: string | null) {
  if (!id) return null;
  const [owner] = await resultOf(serviceClient().from('alerts').select('subscriber_id').eq('id', id));
  const subscriber = await findSubscriber(owner?.subscriber_id ?? null);
  const alert = subscriber?.alerts.find((each) => each.id === id);
  return subscriber && alert ? { subscriber, alert } : null;
}

/** The newest of the spaces that an alert with these filters covers. */
export async function previewAlert(filters: Filters, take: number): Promise<ListingPage> {
  const rows = await resultOf(anonClient().rpc('preview_alert', { filters: databaseFilters(filters), take }));
  const { total, listings } = rows as { total: number; listings: ListingRow[] };
  return { total, listings: listings.map(toListing) };
}

export const getNewestSpaces = cached('newest-spaces', 'listings', (take: number) => previewAlert({}, take));
