import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { PageLinks } from '#components/ui/pagination';
import { count, plural } from '#lib/domain/format';
import type { Bounds, Point } from '#lib/domain/map/geometry';
import { mapUrl } from '#lib/domain/map/map-url';
import type { Extent } from '#lib/domain/map/shapes';
import { DEFAULT_PAGE_SIZE } from '#lib/domain/search/options';
import type { ListingPage } from '#lib/domain/search/results';
import { searchUrl, type Search } from '#lib/domain/search/search-url';
import { ListingRow } from './listing-row';

type Props = {
  search: Search;
  bounds: Bounds | undefined;
  results: ListingPage;
  extent: Extent;
  today: string;
  onPoint(point: Point | null): void;
};

/** Why the list is empty, and the way out. */
function emptyState({ search, bounds, results, extent }: Props) {
  const firstPage = { ...search, page: undefined };
  if (results.total > 0) {
    const href = mapUrl(firstPage, { bounds });
    return {
      title: 'There are no more spaces',
      text: 'This page is past the end of the list.',
      label: 'Go to the first page',
      href,
    };
  }
  if (extent.total > 0) {
    const label = `Show all ${plural(extent.total, 'match', 'matches')}`;
    return { title: 'No spaces in this area', text: 'Move the map or zoom out.', label, href: mapUrl(firstPage) };
  }
  return {
    title: 'No spaces found',
    text: 'Nothing on the market matches these filters.',
    label: 'See the nearest matches',
    href: searchUrl(firstPage),
  };
}

export function MapResults(props: Props) {
  const { search, bounds, results, extent, today, onPoint } = props;
  if (results.listings.length === 0) {
    const { title, text, label, href } = emptyState(props);
    const action = (
      <Link href={href} className="button button-ink">
        {label}
      </Link>
    );
    return (
      <div className="py-3">
        <Notice icon="map" title={title} actions={action}>
          {text}
        </Notice>
      </div>
    );
  }
  return (
    <>
      <ul className="map-list" onMouseLeave={() => onPoint(null)} onBlur={() => onPoint(null)}>
        {results.listings.map((listing) => {
          const { id, mapLongitude, mapLatitude } = listing;
          const point = () =>
            onPoint(mapLongitude === null || mapLatitude === null ? null : [mapLongitude, mapLatitude]);
          return (
            <li key={id} onMouseEnter={point} onFocus={point}>
              <ListingRow id={`property-${id}`} listing={listing} today={today} className="py-3" />
            </li>
          );
        })}
      </ul>
      <PageLinks
        label="Pages"
        page={search.page ?? 1}
        pageSize={DEFAULT_PAGE_SIZE}
        total={results.total}
        hrefOf={(page) => mapUrl({ ...search, page }, { bounds })}
      />
      <p className="py-4 text-sm text-muted">
        {!search.availability && 'Leased spaces are left out unless you choose them under Availability. '}
        {extent.unplaced > 0 && `Matches with no known neighborhood, and so no pin: ${count(extent.unplaced)}.`}
      </p>
    </>
  );
}
