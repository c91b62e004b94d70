import { storedFilters } from '#lib/domain/alerts/read-alert';
import { alertQuery } from '#lib/domain/alerts/saved-search';
import type { Filters } from '#lib/domain/listings/filters';
import { nearSearches } from '#lib/domain/wanted/near-match';
import { databaseFilters } from '#lib/server/search/search-listings';

type Stored = ReturnType<typeof databaseFilters>;

/** What differs, with null for a key that goes. A walk names hundreds of stations, which need storing only once. */
const patchOf = (exact: Stored, eased: Stored) =>
  Object.fromEntries(
    Object.keys({ ...exact, ...eased })
      .filter((key) => JSON.stringify(exact[key]) !== JSON.stringify(eased[key]))
      .map((key) => [key, eased[key] ?? null]),
  );

/** A search as a post stores it, in one spelling whatever its order. */
export function postRow(wanted: Filters) {
  const search = storedFilters(alertQuery(wanted));
  const filters = databaseFilters(search);
  const easings = nearSearches(search).map(({ limit, filters: eased }) => ({
    limit,
    patch: patchOf(filters, databaseFilters(eased)),
  }));
  return { search, filters, easings };
}
