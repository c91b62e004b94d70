import type { ReactNode } from 'react';
import { SaveAlertLink } from '#components/alerts/save-alert-link';
import { JsonLd } from '#components/site/json-ld';
import { OwnCommute } from '#components/transit/own-commute';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { newAlertUrl } from '#lib/domain/alerts/saved-search';
import { plural } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { byCommute } from '#lib/domain/search/controls';
import type { Overview } from '#lib/domain/search/results';
import { emptyNotice, resultsTitle, wayOut } from '#lib/domain/search/results-view';
import { searchUrl } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { listingList } from '#lib/seo/json-ld';
import { NoResults } from './no-results';
import { ResultGroups } from './result-groups';
import { ResultsLoading } from './results-loading';

/** `lead` comes before the groups, and `secondBanner` after the first. */
type Props = { site: Site; search: Filters; overview: Overview; lead?: ReactNode; secondBanner?: ReactNode };

/** The spaces on a place's own page. */
export function ResultsSection({ site, search, overview, lead, secondBanner }: Props) {
  const { total, groups } = overview;
  const [title, out, alertHref] = [resultsTitle(search), wayOut(search), newAlertUrl(search)];
  const listings = [...groups.featured.listings, ...groups.available.listings];

  return (
    <section id="properties" aria-labelledby="results-title" className="results mt-4 lg:mt-8">
      <ResultsLoading />
      <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1">
        <h2 id="results-title" className="title-section">
          {title}
        </h2>
        <p role="status" className="mr-auto text-muted">
          {plural(total, 'space')} found
        </p>
        {out && (
          <Link href={out.href} className="flex items-center gap-1.5 py-1 text-sm font-semibold hover:text-accent">
            <Icon name="arrow-left" /> {out.label}
          </Link>
        )}
        {total > 0 && <SaveAlertLink href={alertHref} className="button-small" />}
      </div>
      <OwnCommute sortedHref={searchUrl(byCommute(search))} />
      <div className="results-body mt-4 grid grid-cols-1 gap-8 lg:gap-10">
        {total === 0 ? (
          <NoResults {...emptyNotice(search, site)} alertHref={alertHref} />
        ) : (
          <>
            {lead}
            <ResultGroups {...{ site, search, total, groups, secondBanner }} />
          </>
        )}
      </div>
      {listings.length > 0 && <JsonLd data={listingList(site, title, listings)} />}
    </section>
  );
}
