import type { Listing } from '#lib/domain/listings/listing';
import type { TeamSummary } from '#lib/domain/transit/team';
import type { EasedSearch } from './ease-search';
import type { Group } from './options';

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
