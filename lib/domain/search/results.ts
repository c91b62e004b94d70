import { asksFit } from '#lib/domain/fit/fit-query';
import type { Listing } from '#lib/domain/listings/listing';
import type { TeamSummary } from '#lib/domain/transit/team';
import type { EasedSearch } from './ease-search';
import { DEFAULT_PAGE_SIZE, FIT_PAGE_SIZE, type Group } from './options';
import type { Search } from './search-url';

/** How many cards a page of results has. */
export const pageSizeOf = (search: Search) => search.pageSize ?? (asksFit(search) ? FIT_PAGE_SIZE : DEFAULT_PAGE_SIZE);

export type ListingPage = { total: number; listings: Listing[] };

/** A place's own page: a few spaces of each group, and candidates for the carousel. */
export type Overview = { total: number; groups: Record<Group, ListingPage>; activity: Listing[] };

/** One page of a search, or the nearest matches where it finds nothing. */
export type Results = ListingPage & {
  team: TeamSummary;
  nearest: (EasedSearch & ListingPage) | null;
  /** How many are known to fit, where the search names a kind of work or a fact. */
  known?: number;
};
