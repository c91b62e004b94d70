import Link from 'next/link';
import type { ReactNode } from 'react';
import { TeamLink } from '#components/transit/team-note';
import { Icon } from '#components/ui/icon';
import { count } from '#lib/domain/format';
import { AMENITIES } from '#lib/domain/listings/amenities';
import { STATUSES } from '#lib/domain/listings/space';
import { STATUS_LABELS } from '#lib/domain/listings/wording';
import { mapUrl } from '#lib/domain/map/map-url';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { boroughLabel, priceLabel, TYPE_FILTER_LABELS } from '#lib/domain/search/chips';
import { isComingSoon } from '#lib/domain/search/coming-soon';
import { MAX_QUERY_LENGTH, PRICE_RANGES, SIZE_STEPS, SORTS } from '#lib/domain/search/options';
import { searchUrl, type Search } from '#lib/domain/search/search-url';
import type { NavLink } from '#lib/domain/site/navigation';
import type { Catalogue } from '#lib/domain/site/site';
import { AmenityFilters } from './amenity-filters';
import { FilterSelect, type Option } from './filter-select';
import { SearchForm } from './search-form';

const relatedPages = (search: Search) => [
  { label: 'View Map', href: mapUrl({ ...search, page: undefined }) },
  { label: 'View Full Neighborhood Analysis', href: '/neighborhood-analysis' },
];

/** A `chosen` value that is not among the usual ones, such as a size from a typed search, comes before them. */
function optionsOf<Value extends string | number>(
  values: readonly Value[],
  describe: (value: Value) => string | undefined,
  chosen?: Value,
) {
  const all = chosen === undefined || values.includes(chosen) ? values : [chosen, ...values];
  return all.map((value): Option => [String(value), describe(value) ?? String(value)]);
}

function describePrice(range: string) {
  const [minPrice, maxPrice] = range.split(/[-+]/).map((bound) => (bound ? Number(bound) : undefined));
  return priceLabel({ minPrice, maxPrice });
}
const describeMinSize = (size: number) => `From ${count(size)} sq ft`;
const describeMaxSize = (size: number) => `Up to ${count(size)} sq ft`;

function priceRange({ minPrice, maxPrice }: Search) {
  if (maxPrice !== undefined) return `${minPrice ?? 0}-${maxPrice}`;
  return minPrice === undefined ? undefined : `${minPrice}+`;
}

/** `hrefOf` gives a search's address on this page, and `children` are more fields for the form. */
type Props = {
  search: Search;
  catalogue: Catalogue;
  links?: NavLink[];
  hrefOf?(search: Search): string;
  children?: ReactNode;
};

export function FilterBar({ search, catalogue, links = relatedPages(search), hrefOf, children }: Props) {
  const boroughs = [
    'bronx',
    'brooklyn',
    'harlem',
    'manhattan',
    'queens',
    ...(catalogue.boroughs.includes('Staten Island') ? ['staten-island'] : []),
  ];
  const describeBorough = (slug: string) =>
    boroughLabel(slug) + (isComingSoon(slug, catalogue) ? ' (Coming Soon)' : '');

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
        <FilterSelect
          name="borough"
          label="Borough"
          any="Borough"
          value={search.borough}
          options={optionsOf(boroughs, describeBorough, search.borough)}
        />
        <FilterSelect
          name="neighborhood"
          label="Neighborhood"
          any="Neighborhood"
          value={search.neighborhood}
          options={NEIGHBORHOODS.map(({ slug, name }) => [slug, name])}
        />
        <FilterSelect
          name="price"
          label="Price range"
          any="Any price"
          value={priceRange(search)}
          options={optionsOf(PRICE_RANGES, describePrice, priceRange(search))}
        />
        <FilterSelect
          name="minSize"
          label="Minimum square feet"
          any="Min sq ft"
          value={search.minSize}
          options={optionsOf(SIZE_STEPS, describeMinSize, search.minSize)}
        />
        <FilterSelect
          name="maxSize"
          label="Maximum square feet"
          any="Max sq ft"
          value={search.maxSize}
          options={optionsOf(SIZE_STEPS, describeMaxSize, search.maxSize)}
        />
        <FilterSelect
          name="type"
          label="Type"
          any="Any type"
          value={search.type}
          options={optionsOf(['loft', 'office'], (type) => TYPE_FILTER_LABELS[type], search.type)}
        />
        <FilterSelect
          name="availability"
          label="Availability"
          any="Availability"
          value={search.availability}
          options={optionsOf(STATUSES, (status) => STATUS_LABELS[status])}
        />
        <FilterSelect name="sort" label="Sort" any="Sort" value={search.sort} options={Object.entries(SORTS)} />
      </div>

      <div className="flex flex-wrap items-start gap-x-5">
        <AmenityFilters
          amenities={search.amenities}
          petFriendly={search.petFriendly}
          options={AMENITIES.map(({ slug, label }) => [slug, label])}
        />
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
