import { z } from 'zod';
import { subscriberSchema } from '#lib/domain/alerts/shapes';
import type { Filters } from '#lib/domain/listings/filters';
import type { ListingPage } from '#lib/domain/search/results';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { labelFit } from '#lib/server/fit/label-fit';
import { listingPageSchema } from '#lib/server/listings/listing-row';
import { databaseFilters } from '#lib/server/search/search-listings';
import { cached } from '#lib/server/site/cache';

export const subscribersSchema = z.array(subscriberSchema);

export async function findSubscriber(id: string | null) {
  if (!id) return null;
  const [subscriber] = await resultOf(
    serviceClient().rpc('subscribers_json', { subscriber_ids: [id] }),
    subscribersSchema,
  );
  return subscriber ?? null;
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
  const query = { filters: databaseFilters(filters), take };
  return labelFit(filters, await resultOf(anonClient().rpc('preview_alert', query), listingPageSchema));
}

export const getNewestSpaces = cached('newest-spaces', 'listings', (take: number) => previewAlert({}, take));
