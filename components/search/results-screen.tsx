'use client';

import { lazy, Suspense, useMemo, useState, useSyncExternalStore } from 'react';
import { Arrival } from '#components/home/arrival';
import { CardGrid, type CardSite } from '#components/listings/card-grid';
import { OwnCommute } from '#components/transit/own-commute';
import { TeamNote } from '#components/transit/team-note';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { PageLinks } from '#components/ui/pagination';
import { SkipOnError } from '#components/ui/skip-on-error';
import { useResults, type Shown } from '#lib/browser/use-results';
import { useFirstScreenFirst } from '#lib/browser/use-first-screen-first';
import { count, plural } from '#lib/domain/format';
import type { Offered } from '#lib/domain/places/harlem';
import type { ResultsView } from '#lib/domain/search/results-view';
import { NoResults } from './no-results';
import { RefreshButton } from './refresh-button';
import { ResultsLoading } from './results-loading';
import { SearchBar } from './search-bar';
import { SearchLinks } from './search-links';
import { SearchMessages } from './search-messages';
import { SearchTracker } from './search-tracker';

const ResultsMap = lazy(() => import('#components/map/results-map'));

/** As `.results-screen` has it. A narrower screen never loads the map. */
const WIDE = '(min-width: 80rem)';
function onWidth(listener: () => void) {
  const width = matchMedia(WIDE);
  width.addEventListener('change', listener);
  return () => width.removeEventListener('change', listener);
}

function Nearest({
  nearest: { eased, href, total, cards },
  site,
}: {
  nearest: NonNullable<ResultsView['nearest']>;
  site: CardSite;
}) {
  return (
    <section aria-labelledby="nearest-title" className="mt-8">
      <h2 id="nearest-title" className="title-group">
        Nearest matches
      </h2>
      <p className="mt-1 mb-4 text-muted">
        We {eased}.{' '}
        <Link href={href} rel="nofollow" className="link text-ink">
          {total > 1 ? `See all ${count(total)}` : 'Use this search'}
        </Link>
      </p>
      <CardGrid cards={cards} site={site} />
    </section>
  );
}

type Props = {
  /** The first results, as JSON. React would walk an object three times on its way here. */
  first: string;
  site: CardSite;
  catalogue: Offered;
  tilesUrl: string | null;
};

/** A search's page. A changed filter brings new data and no new page. */
export function ResultsScreen({ first, site, catalogue, tilesUrl }: Props) {
  const { view, show } = useResults(
    useMemo(() => JSON.parse(first) as Shown, [first]),
    site.name,
  );
  const { title, total, cards, controls, chips, said, links, commute, pages, empty, nearest, tracked } = view;
  const shownCards = useFirstScreenFirst(cards);
  const isWide = useSyncExternalStore(
    onWidth,
    () => matchMedia(WIDE).matches,
    () => false,
  );
  const [list, setList] = useState<HTMLElement | null>(null);

  return (
    <div className="page results-screen">
      <Arrival />
      <section id="search-filters" aria-label="Search" className="col-span-full pt-3">
        <SearchBar {...{ controls, catalogue, chips, show }} />
        <SearchMessages {...said} />
        {tracked && <SearchTracker filters={tracked} resultsCount={total} />}
      </section>

      <section ref={setList} id="properties" aria-labelledby="results-title" className="results mt-3">
        <ResultsLoading />
        <div className="flex flex-wrap items-baseline gap-x-3">
          <h1 id="results-title" className="title-group">
            {title}
          </h1>
          <p role="status" className="text-muted">
            {plural(total, 'space')} found
          </p>
        </div>
        <SearchLinks
          teamHref={controls.teamHref}
          links={[{ label: 'View Map', href: links.map }, ...(links.out ? [links.out] : [])]}
        >
          {total > 0 && (
            <Link
              href={links.alert}
              rel="nofollow"
              className="flex items-center gap-1.5 font-semibold hover:text-accent"
            >
              <Icon name="bell" /> Save as alert
            </Link>
          )}
          <span className="order-last">
            <RefreshButton />
          </span>
        </SearchLinks>
        {commute.isSorted ? <TeamNote {...commute} /> : <OwnCommute sortedHref={commute.sortedHref} />}
        <div className="results-body mt-1" aria-busy={shownCards !== cards}>
          <h2 className="sr-only">Results</h2>
          {empty ? (
            <NoResults {...empty} alertHref={links.alert} isBrief={nearest !== null} />
          ) : (
            <CardGrid cards={shownCards} site={site} isEager />
          )}
          {nearest && <Nearest nearest={nearest} site={site} />}
          <PageLinks
            label="Pages"
            {...{ page: pages.page, pageSize: pages.pageSize, total }}
            hrefOf={(page) => `${pages.firstHref}${pages.firstHref.includes('?') ? '&' : '?'}page=${page}`}
          />
        </div>
      </section>

      <div className="results-map">
        {isWide && list && (
          <SkipOnError>
            <Suspense>
              <ResultsMap search={controls.search} {...{ cards, list, site, tilesUrl }} />
            </Suspense>
          </SkipOnError>
        )}
      </div>
    </div>
  );
}
