import Link from 'next/link';
import type { ReactNode } from 'react';
import { SaveAlertLink } from '#components/alerts/save-alert-link';
import { JsonLd } from '#components/site/json-ld';
import { OwnCommute } from '#components/transit/own-commute';
import { TeamNote } from '#components/transit/team-note';
import { Icon } from '#components/ui/icon';
import { plural } from '#lib/domain/format';
import { boroughInSentence } from '#lib/domain/places/boroughs';
import { boroughLabel } from '#lib/domain/places/harlem';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { Results } from '#lib/domain/search/results';
import { filtersOf, searchUrl, type Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { listingList } from '#lib/seo/json-ld';
import { NoResults } from './no-results';
import { ResultGroups } from './result-groups';
import { ResultList } from './result-list';

/** `lead` comes before the groups, `promo` within a long Featured group, and `secondBanner` after it. */
type Props = {
  site: Site;
  search: Search;
  results: Results;
  lead?: ReactNode;
  promo?: ReactNode;
  secondBanner?: ReactNode;
};

function Heading({ search, title, total }: { search: Search; title: string; total: number }) {
  const { neighborhood, borough, ...others } = filtersOf(search);
  return (
    <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1">
      <h2 id="results-title" className="title-section">
        {title}
      </h2>
      <p role="status" className="mr-auto text-muted">
        {plural(total, 'space')} found
      </p>
      {(neighborhood ?? borough) && (
        <Link
          href={searchUrl(others)}
          prefetch={false}
          className="flex items-center gap-1.5 py-1 text-sm font-semibold hover:text-brick"
        >
          <Icon name="arrow-left" /> Back to all {neighborhood ? 'neighborhoods' : 'boroughs'}
        </Link>
      )}
      {total > 0 && <SaveAlertLink search={search} className="button-small" />}
    </div>
  );
}

export function ResultsSection({ site, search, results, lead, ...banners }: Props) {
  const place =
    neighborhoodBySlug(search.neighborhood ?? null)?.name ?? (search.borough && boroughLabel(search.borough));
  const title = place ? `Spaces in ${boroughInSentence(place)}` : 'All Spaces';
  const listings =
    results.view === 'list'
      ? results.listings
      : [...results.groups.featured.listings, ...results.groups.available.listings];

  return (
    <section id="properties" aria-labelledby="results-title" className="results mt-6 lg:mt-10">
      <p className="results-loading">
        <strong className="block tracking-[0.08em]">LOADING SPACES</strong> Initializing matrix...
      </p>
      <Heading search={search} title={title} total={results.total} />
      {search.sort === 'commute' ? <TeamNote search={search} team={results.team} /> : <OwnCommute search={search} />}
      <div className="results-body mt-4 grid grid-cols-1 gap-8 lg:gap-10">
        {results.total === 0 ? (
          <NoResults site={site} search={search} nearest={results.nearest} />
        ) : results.view === 'list' ? (
          <ResultList site={site} search={search} results={results} />
        ) : (
          <>
            {lead}
            <ResultGroups site={site} search={search} total={results.total} groups={results.groups} {...banners} />
          </>
        )}
      </div>
      {listings.length > 0 && <JsonLd data={listingList(site, title, listings)} />}
    </section>
  );
}
