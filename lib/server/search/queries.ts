import { newYorkDate } from '#lib/domain/calendar';
import type { Filters } from '#lib/domain/listings/filters';
import { interpretSearch, withoutKeywords } from '#lib/domain/search/interpret-search';
import { conflictsOf } from '#lib/domain/search/read-search';
import { pageSizeOf, type Results } from '#lib/domain/search/results';
import { filtersOf, type Search } from '#lib/domain/search/search-url';
import { summarizeTeam } from '#lib/domain/transit/describe-team';
import { cached } from '#lib/server/site/cache';
import { currentTeam } from '#lib/server/transit/team';
import {
  browseListings,
  countKnown,
  countListings,
  nearestMatches,
  onMarket,
  pageForTeam,
  searchWithPaid,
} from './search-listings';

const NEAREST_SHOWN = 6;

/** For the searches that are pages of their own: everything, a borough or a neighborhood. */
export const getOverview = cached('overview', 'listings', (place: Filters) => browseListings(place));

/** The search that its words mean. Bare words that no listing has are set aside, so that they empty no results. */
export async function understand(asked: Search, narrower = onMarket(asked)): Promise<Search> {
  const today = newYorkDate(new Date());
  const search = interpretSearch(asked, today);
  const looser = withoutKeywords(search, today);
  return looser && (await countListings(search, narrower)) === 0 ? looser : search;
}

export async function findResults(search: Search): Promise<Results> {
  // Any other search is the same for everyone.
  const team = search.sort === 'commute' ? await currentTeam() : [];
  const paged = { ...search, pageSize: pageSizeOf(search) };
  const [found, known] = await Promise.all([searchWithPaid(paged, team, onMarket(search)), countKnown(search)]);
  const isLost = found.total === 0 && conflictsOf(search).length === 0;
  const nearest = isLost ? await nearestMatches(filtersOf(search), NEAREST_SHOWN) : null;
  return { ...found, known, nearest: nearest && pageForTeam(team, nearest), team: summarizeTeam(team) };
}
