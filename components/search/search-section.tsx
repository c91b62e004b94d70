import { plural } from '#lib/domain/format';
import { searchNotes } from '#lib/domain/search/plain-english/parse-search';
import type { SearchProblem } from '#lib/domain/search/read-search';
import { filtersOf, hasFilters, searchQuery, type Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { FilterBar } from './filter-bar';
import { FilterChips } from './filter-chips';
import { RefreshButton } from './refresh-button';
import { SearchTracker } from './search-tracker';

export function SearchProblems({ problems }: { problems: SearchProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <p role="alert" className="mt-2 text-sm text-brick">
      Part of this link was left out: {problems.map(({ message }) => message).join('; ')}.
    </p>
  );
}

type Props = { site: Site; search: Search; problems: SearchProblem[]; total: number };

export function SearchSection({ site, search, problems, total }: Props) {
  return (
    <section id="search-filters" aria-labelledby="search-title">
      <div className="mb-1.5 flex items-center justify-between gap-3">
        <div className="flex flex-wrap items-baseline gap-x-2.5">
          <h2 id="search-title" className="font-bold tracking-tight sm:text-lg">
            Live Property Search
          </h2>
          <p className="text-sm text-muted">{plural(total, 'result')}</p>
        </div>
        <RefreshButton />
      </div>
      <FilterBar search={search} catalogue={site.catalogue} />
      <FilterChips search={search} />
      <SearchProblems problems={problems} />
      {searchNotes(search.typed ?? '').map((note) => (
        <p key={note} className="mt-2 text-sm text-muted">
          {note}
        </p>
      ))}
      {hasFilters(search) && !search.page && (
        <SearchTracker filters={searchQuery(filtersOf(search))} resultsCount={total} />
      )}
    </section>
  );
}
