import type { rateSummary } from '#lib/domain/comparables/comparables';
import type { Listing } from '#lib/domain/listings/listing';
import type { StoredDeal } from './shapes';

/** Dollars per sq ft a year. Each is null with too few similar spaces nearby. */
export type Market = Record<'asking' | 'signed', ReturnType<typeof rateSummary>>;

/** A conversation's offers as one side sees them. `similar` is for a tenant whose space has gone. */
export type Deal = StoredDeal & { listing: Listing | null; similar: Listing[]; market: Market };
