import { newAlertUrl } from '#lib/domain/alerts/saved-search';
import { knownText } from '#lib/domain/fit/fit';
import { amenityBySlug } from '#lib/domain/listings/amenities';
import { toCard } from '#lib/domain/listings/card';
import { lone } from '#lib/domain/listings/filter-spec';
import type { Filters } from '#lib/domain/listings/filters';
import { mapUrl } from '#lib/domain/map/map-url';
import { boroughInSentence } from '#lib/domain/places/boroughs';
import { boroughLabel, isComingSoon } from '#lib/domain/places/harlem';
import { searchArea } from '#lib/domain/places/search-areas';
import type { Site } from '#lib/domain/site/site';
import { byCommute, chipLinks, controlsOf } from './controls';
import { leftoversOf } from './interpret-search';
import { GROUPS } from './options';
import { conflictsOf, type SearchProblem } from './read-search';
import { pageSizeOf, type Results } from './results';
import { filtersOf, hasFilters, searchQuery, searchUrl, type Search } from './search-url';

const MOST_PLACES_NAMED = 2;

/** 'Spaces in Bushwick or Ridgewood'. */
export function resultsTitle({ neighborhood, borough, group }: Search) {
  const names =
    neighborhood?.map((slug) => searchArea(slug)?.name) ??
    borough?.map((slug) => boroughInSentence(boroughLabel(slug)));
  const many = `${names?.length} ${neighborhood ? 'neighborhoods' : 'boroughs'}`;
  const place = names && (names.length > MOST_PLACES_NAMED ? many : names.join(' or '));
  if (group) return [GROUPS[group].title, place].filter(Boolean).join(' in ');
  return place ? `Spaces in ${place}` : 'All Spaces';
}

export function wayOut({ neighborhood, borough, ...others }: Filters) {
  const label = `Back to all ${neighborhood ? 'neighborhoods' : 'boroughs'}`;
  return (neighborhood ?? borough) ? { label, href: searchUrl(others) } : null;
}

/** Why there is nothing to show. */
export function emptyNotice(search: Search, { catalogue }: Site) {
  const borough = lone(search.borough);
  const advice = 'Try adjusting your search criteria or browse all available spaces.';
  if (isComingSoon(borough, catalogue)) {
    const area = borough === 'bronx' ? 'the Bronx' : 'Harlem';
    const text = `We have no listings in ${area} yet. Tell us what you are looking for, and we will be in touch.`;
    return { title: `Spaces in ${area} Coming Soon!`, text };
  }
  if (search.type === 'office' && !catalogue.hasOffices)
    return { title: 'Office Spaces Coming Soon!', text: `No spaces found. ${advice}` };
  return { title: 'No spaces found', text: advice };
}

/** What the visitor is told of a search that was not applied as it was asked. */
export function saidOf(search: Search, problems: SearchProblem[], today: string, more: string[] = []) {
  const { setAside, notes } = leftoversOf(search, today);
  const conflicts = conflictsOf(search).map(({ message }) => message);
  const leftOut = problems.map(({ message }) => message).join('; ');
  return {
    setAside,
    notes: [...notes, ...more],
    alerts: [...conflicts, ...(leftOut ? [`Part of this link was left out: ${leftOut}.`] : [])],
  };
}

/** All that a page of results shows, as plain data. A changed filter fetches this and nothing else. */
export function resultsView(search: Search, problems: SearchProblem[], results: Results, site: Site) {
  const { total, listings, team, nearest } = results;
  const filters = filtersOf(search);
  const [page, pageSize] = [search.page ?? 1, pageSizeOf(search)];
  const wanted = [
    ...(search.amenities ?? []).flatMap((slug) => amenityBySlug(slug)?.label ?? []),
    ...(search.petFriendly ? ['Pet friendly'] : []),
  ];
  return {
    title: resultsTitle(search),
    total,
    cards: listings.map((listing) => toCard(listing, { wanted, lines: search.line })),
    pages: { page, pageSize, firstHref: searchUrl({ ...search, page: undefined }) },
    controls: controlsOf(search, site.catalogue),
    chips: chipLinks(search, searchUrl),
    said: saidOf(search, problems, site.today, knownText(filters, results)),
    links: { out: wayOut(filters), alert: newAlertUrl(search), map: mapUrl({ ...search, page: undefined }) },
    commute: { team, isSorted: search.sort === 'commute', sortedHref: searchUrl(byCommute(search)) },
    /** What is recorded of it. Later pages are no new search. */
    tracked: hasFilters(search) && !search.page ? searchQuery(filters) : null,
    empty: total === 0 ? emptyNotice(search, site) : null,
    nearest: nearest && {
      eased: nearest.eased,
      total: nearest.total,
      href: searchUrl(nearest.filters),
      cards: nearest.listings.map((listing) => toCard(listing)),
    },
  };
}

export type ResultsView = ReturnType<typeof resultsView>;

/** What /api/results gives: where a search is shown, and what was asked for of it. */
export type ResultsReply = { address: string; view?: ResultsView; total?: number; conflict?: string };
