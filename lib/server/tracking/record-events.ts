import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { searchArea } from '#lib/domain/places/search-areas';
import { readSearch } from '#lib/domain/search/read-search';
import { filtersOf } from '#lib/domain/search/search-url';
import { liveState } from '#lib/domain/site/site';
import { withDefaults } from '#lib/domain/site/site-settings';
import { emailClickSchema, presenceSchema, searchEventSchema } from '#lib/domain/tracking/events';
import { recordedPage } from '#lib/domain/tracking/recorded-page';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance, limitPerMinute, visitorKey } from '#lib/server/http/visitor';
import { getCatalogue } from '#lib/server/site/queries';

const EVENTS_PER_MINUTE = 300;
const POLLS_PER_MINUTE = 1200;
const NO_SUCH_LISTING = '23503';

export async function recordSearch(input: unknown, headers: Headers) {
  const event = parseInput(searchEventSchema, input);
  await limitPerMinute(headers, 'tracking', EVENTS_PER_MINUTE);
  const filters = filtersOf(readSearch(new URLSearchParams(event.filters)).search);
  await resultOf(
    serviceClient()
      .from('search_events')
      .upsert({
        id: event.id,
        session_id: event.sessionId,
        search_query: event.searchQuery || filters.q,
        neighborhood_searched: filters.neighborhood?.flatMap((slug) => searchArea(slug)?.page ?? []).join() || null,
        property_type: filters.type,
        price_range_min: filters.minPrice,
        price_range_max: filters.maxPrice,
        size_range_min: filters.minSize,
        size_range_max: filters.maxSize,
        amenities_selected: filters.amenities ?? [],
        search_duration_ms: event.searchDurationMs,
        results_count: event.resultsCount,
        filters_applied: filters,
        user_clicked_properties: event.userClickedProperties,
      }),
  );
}

export async function recordEmailClick(input: unknown, headers: Headers) {
  const { listingId, referrer } = parseInput(emailClickSchema, input);
  await limitPerMinute(headers, 'tracking', EVENTS_PER_MINUTE);
  // A query can hold what the visitor searched for elsewhere.
  const { error } = await serviceClient()
    .from('email_clicks')
    .insert({ listing_id: listingId, referrer: referrer?.replace(/[?#].*/, '') || null });
  if (error && error.code !== NO_SUCH_LISTING) throw new Error(error.message);
}

const presenceResult = z.object({ activeUsers: z.number(), settings: z.record(z.string(), z.unknown()) });

export async function recordPresence(input: unknown, headers: Headers) {
  const { userId, page } = parseInput(presenceSchema, input);
  const visit = {
    visit: userId,
    path: recordedPage(page),
    visitor: visitorKey(headers),
    minute_limit: allowance(headers, POLLS_PER_MINUTE),
  };
  const [{ activeUsers, settings }, { buildingCount }] = await Promise.all([
    resultOf(serviceClient().rpc('record_presence', visit), presenceResult),
    getCatalogue(),
  ]);
  return { ...liveState(withDefaults(settings), buildingCount), activeUsers };
}
