import Link from 'next/link';
import type { ReactNode } from 'react';
import { TeamLink } from '#components/transit/team-note';
import { Icon } from '#components/ui/icon';
import { FILTERS, MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import { mapUrl } from '#lib/domain/map/map-url';
import { IN_CHIP_ORDER } from '#lib/domain/search/chips';
import { SORTS } from '#lib/domain/search/options';
import { searchUrl, type Search } from '#lib/domain/search/search-url';
import type { NavLink } from '#lib/domain/site/navigation';
import type { Catalogue } from '#lib/domain/site/shapes';
import { AmenityFilters } from './amenity-filters';
import { FilterSelect } from './filter-select';
import { SearchForm } from './search-form';

const relatedPages = (search: Search) => [
  { label: 'View Map', href: mapUrl({ ...search, page: undefined }) },
  { label: 'View Full Neighborhood Analysis', href: '/neighborhood-analysis' },
];

/** `hrefOf` gives a search's address on this page, and `children` are more fields for the form. */
type Props = {
  search: Search;
  catalogue: Catalogue;
  links?: NavLink[];
  hrefOf?(search: Search): string;
  children?: ReactNode;
};

export function FilterBar({ search, catalogue, links = relatedPages(search), hrefOf, children }: Props) {
  return (
    <SearchForm key={searchUrl(search)}>
      {search.typed && <input type="hidden" name="typed" value={search.typed} />}
      <div className="flex gap-2">
        <input
          id="filter-q"
          type="search"
          name="q"
          aria-label="Search"
          placeholder="Search by location, amenities, or keywords..."
          defaultValue={search.q}
          maxLength={MAX_QUERY_LENGTH}
          enterKeyHint="search"
          autoComplete="off"
          className="input min-h-13 min-w-0 border-ink text-ellipsis sm:px-4 sm:text-lg"
        />
        <button id="filter-submit" className="button button-primary sm:px-7">
          <Icon name="search" className="text-lg" /> <span className="max-sm:sr-only">Search</span>
        </button>
      </div>

      <div
        data-filter-row
        className="-mx-4 mt-1 flex gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] sm:mx-0 sm:grid sm:grid-cols-4 sm:overflow-visible sm:px-0 xl:grid-cols-[1fr_1.25fr_repeat(6,1fr)]"
      >
        {FILTERS.flatMap(({ selects }) => selects?.(search, catalogue) ?? []).map((select) => (
          <FilterSelect key={select.name} {...select} />
        ))}
        <FilterSelect name="sort" label="Sort" any="Sort" value={search.sort} options={Object.entries(SORTS)} />
      </div>

      <div className="flex flex-wrap items-start gap-x-5">
        <AmenityFilters ticks={IN_CHIP_ORDER.flatMap(({ ticks }) => ticks?.(search) ?? [])} />
        <button className="button button-small mt-1 hidden noscript:inline-flex">Apply filters</button>
        <TeamLink search={search} hrefOf={hrefOf} />
        {links.map(({ label, href }) => (
          <Link key={href} href={href} prefetch={false} className="link py-2.5 text-[0.9375rem]">
            {label}
          </Link>
        ))}
      </div>
      {children}
    </SearchForm>
  );
}
