import type { Results } from '#lib/domain/search/results';
import { filtersOf, isSingleList, searchQuery, type Search } from '#lib/domain/search/search-url';
import { summarizeTeam, type Team } from '#lib/domain/transit/commute';
import { cached } from '#lib/server/site/cache';
import { currentTeam } from '#lib/server/transit/team';
import { browseListings, nearestMatches, pageForTeam, searchListings } from './search-listings';

const NEAREST_SHOWN = 6;

async function readResults(search: Search, team: Team = []): Promise<Results> {
  const found = isSingleList(search)
    ? { view: 'list' as const, ...(await searchListings(search, team)) }
    : { view: 'groups' as const, ...(await browseListings(search)) };
  const nearest = found.total === 0 ? await nearestMatches(filtersOf(search), NEAREST_SHOWN) : null;
  return { ...found, nearest, team: summarizeTeam([]) };
}

/** For the searches that are pages of their own: everything, a borough or a neighborhood. */
export const getPlaceResults = cached('place-results', 'listings', (search: Search) => readResults(search));

function resultsForTeam(team: Team, results: Results): Results {
  const shared = { team: summarizeTeam(team), nearest: results.nearest && pageForTeam(team, results.nearest) };
  if (results.view === 'list') return { ...pageForTeam(team, results), ...shared };
  const groups = Object.entries(results.groups).map(([group, page]) => [group, pageForTeam(team, page)]);
  return { ...results, ...shared, groups: Object.fromEntries(groups) };
}

/** Only a whole place is cached: there are too many different searches for that to pay. */
export async function findResults(search: Search): Promise<Results> {
  // Any other search is the same for everyone.
  const team = search.sort === 'commute' ? await currentTeam() : [];
  const isWholePlace = searchQuery({ ...search, neighborhood: undefined }) === '';
  return resultsForTeam(team, await (isWholePlace ? getPlaceResults(search) : readResults(search, team)));
}
