import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import { asksFit, factFilters, fitRanks, knownToFit } from '#lib/domain/fit/fit-query';
import { FILTERS, paramsOf, USUAL_WALK_MINUTES, type Filters } from '#lib/domain/listings/filters';
import { easedSearches } from '#lib/domain/search/ease-search';
import { leftoversOf } from '#lib/domain/search/interpret-search';
import { DEFAULT_PAGE_SIZE, GROUPS } from '#lib/domain/search/options';
import type { ListingPage } from '#lib/domain/search/results';
import { filtersOf, hasFilters, type Search } from '#lib/domain/search/search-url';
import { keysOf } from '#lib/domain/shapes';
import { commuteTo, withCommute, type Team } from '#lib/domain/transit/commute';
import { walkFilter } from '#lib/domain/transit/walk-filter';
import { anonClient } from '#lib/gateways/supabase/clients';
import type { Json } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { labelFit } from '#lib/server/fit/label-fit';
import { listingPageSchema, listingsSchema } from '#lib/server/listings/listing-row';
import { pageOfListings } from './kept-listings';

/** Database filters that no search names. */
type Narrower = { notLeased?: true; bounds?: number[]; facts?: string };

const MOST_WISHES = 8;

const walks = new LRUCache<string, ReturnType<typeof walkFilter>, Parameters<typeof walkFilter>>({
  max: 100,
  memoMethod: (_key, _stale, { context }) => walkFilter(...context),
});

const positionsResult = z.array(z.tuple([z.number(), z.number()]));
const firstFoundResult = z.object({ place: z.number(), page: listingPageSchema }).nullable();
const browseResult = z.object({
  total: z.number(),
  activity: listingsSchema,
  groups: z.record(keysOf(GROUPS), listingPageSchema),
});

export const pageForTeam = <Page extends ListingPage>(team: Team, page: Page): Page =>
  team.length === 0 ? page : { ...page, listings: page.listings.map((listing) => withCommute(team, listing)) };

/** The filters as private.matching_listings reads them. */
export function databaseFilters(search: Search): Record<string, Json | undefined> {
  const parts = FILTERS.map(
    (filter) => filter.toDatabase?.(search) ?? Object.fromEntries(paramsOf(filter).map((name) => [name, search[name]])),
  );
  const { line, maxWalk = line && USUAL_WALK_MINUTES } = search;
  return Object.assign(
    { group: search.group, walk: maxWalk && walks.memo(`${maxWalk} ${line}`, { context: [line, maxWalk] }) },
    ...parts,
    factFilters(search),
  );
}

/** A page of results and the map leave leased spaces out, unless they are asked for. */
export const onMarket = ({ availability, group }: Search): Narrower => ({
  notLeased: (availability ?? group) ? undefined : true,
});

/** Listings share positions, so the team is timed to each position once and Postgres sorts by the result. */
async function commuteTimes(team: Team, filters: ReturnType<typeof databaseFilters>) {
  const positions = await resultOf(anonClient().rpc('matching_positions', { filters }), positionsResult);
  return positions.flatMap(([latitude, longitude]) => {
    const commute = commuteTo(team, { latitude, longitude });
    return commute ? [[latitude, longitude, commute.average, commute.longest]] : [];
  });
}

/** With a team, each listing has its commute. Without one, the commute sort is the usual order. */
export async function searchListings(
  search: Search,
  team: Team = [],
  narrower: Narrower = {},
  paidFilters?: Narrower,
): Promise<ListingPage> {
  const { sort = 'default', page = 1, pageSize = DEFAULT_PAGE_SIZE } = search;
  const prefer = leftoversOf(search, newYorkDate(new Date())).wishes.slice(0, MOST_WISHES).join(' ') || undefined;
  const query = {
    filters: { ...databaseFilters(search), ...narrower, ...fitRanks(search), prefer },
    skip: (page - 1) * pageSize,
    take: pageSize,
    paid_filters: paidFilters,
  };
  const found =
    sort === 'commute' && team.length > 0
      ? await resultOf(
          anonClient().rpc('search_by_commute', { ...query, times: await commuteTimes(team, query.filters) }),
          listingPageSchema,
        )
      : await pageOfListings({ ...query, sort });
  return pageForTeam(team, await labelFit(search, found));
}

/** For results that can say 'Promoted'. A paid space leads only where it is known to fit, not where it merely may. */
export const searchWithPaid = (search: Search, team: Team, narrower: Narrower = {}) =>
  searchListings(search, team, narrower, asksFit(search) ? knownToFit(search) : {});

export const countListings = async (search: Search, narrower: Narrower) =>
  (await searchListings({ ...filtersOf(search), group: search.group, pageSize: 0 }, [], narrower)).total;

/** How many of a search's spaces are known to fit. It is undefined where the search does not ask. */
export const countKnown = async (search: Search) =>
  asksFit(search) ? countListings(search, { ...onMarket(search), ...knownToFit(search) }) : undefined;

export async function browseListings(search: Filters) {
  const sizes = Object.fromEntries(Object.entries(GROUPS).map(([group, { size }]) => [group, size]));
  const query = { filters: databaseFilters(search), group_sizes: sizes };
  return resultOf(anonClient().rpc('browse_listings', query), browseResult);
}

/** The first looser search that finds spaces on the market. Dropping every filter is no match at all. */
export async function nearestMatches(filters: Filters, pageSize: number) {
  const tries = [...easedSearches(filters)]
    .filter((eased) => hasFilters(eased.filters))
    .map(({ eased, filters: others }) => {
      const looser: Filters = { availability: filters.moveIn ? undefined : 'available', ...others };
      return { eased, filters: looser };
    });
  // One trip, in which a walk's hundreds of stations are sent once.
  const asked = databaseFilters(filters);
  const changes = tries.map((each) => {
    const looser: typeof asked = {
      ...databaseFilters(each.filters),
      ...onMarket(each.filters),
      ...fitRanks(each.filters),
    };
    const changed = Object.keys({ ...asked, ...looser }).filter((name) => asked[name] !== looser[name]);
    return Object.fromEntries(changed.map((name) => [name, looser[name] ?? null]));
  });
  const query = { filters: asked, changes, take: pageSize };
  const found = await resultOf(anonClient().rpc('first_found', query), firstFoundResult);
  const nearest = found && tries[found.place];
  return nearest ? { ...nearest, ...(await labelFit(nearest.filters, found.page)) } : null;
}
