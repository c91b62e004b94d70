import { Popup, type Map as MapLibre } from 'maplibre-gl';
import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { ContactBlock } from '#components/listings/contact-block';
import { Icon } from '#components/ui/icon';
import { useMapListings } from '#lib/browser/use-map-data';
import { count, plural } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { placeOf } from '#lib/domain/listings/wording';
import { centerOf, type Bounds, type Point } from '#lib/domain/map/geometry';
import { mapQuery } from '#lib/domain/map/map-url';
import { DEFAULT_PAGE_SIZE } from '#lib/domain/search/options';
import type { Search } from '#lib/domain/search/search-url';
import { ListingRow } from './listing-row';
import { LoadFailed } from './load-failed';

/** Pixels from the pin's foot, for each side of it that the popup may take. */
const OFFSETS = {
  center: [0, 0],
  top: [0, 8],
  'top-left': [0, 8],
  'top-right': [0, 8],
  bottom: [0, -42],
  'bottom-left': [0, -42],
  'bottom-right': [0, -42],
  left: [52, -20],
  right: [-52, -20],
} satisfies Record<string, [number, number]>;

/** On a phone the popup lies along the bottom of the map, where its own pin may be. */
function uncoverPin(map: MapLibre, point: Point, popup: HTMLElement) {
  const frame = map.getContainer().getBoundingClientRect();
  const { top, bottom, left, right } = popup.getBoundingClientRect();
  const [x, y] = [frame.left + map.project(point).x, frame.top + map.project(point).y];
  if (x > left && x < right && y > top && y < bottom + 32) map.panBy([0, y - top + 16]);
}

function titleOf(total: number, [first, ...others]: Listing[]) {
  if (!first) return 'No matching space here';
  if (first.isApproximate) return `${plural(total, 'space')} in ${first.neighborhood ?? placeOf(first)}`;
  const isOneBuilding = others.every(({ buildingId }) => buildingId === first.buildingId);
  return `${plural(total, 'space')} ${isOneBuilding ? 'at' : 'around'} ${first.address}`;
}

type Props = { map: MapLibre; bounds: Bounds; search: Search; site: { url: string; today: string }; onClose(): void };

/** Every space under one pin, a page at a time. */
export function PinPopup({ map, bounds, search, site, onClose }: Props) {
  const [element] = useState(() => document.createElement('div'));
  const [page, setPage] = useState(1);
  const { data, error, isLoading, mutate } = useMapListings(mapQuery({ ...search, page }, { bounds }));
  const dialog = useRef<HTMLDivElement>(null);
  const [longitude, latitude] = centerOf(bounds);
  // The popup picks its side by its size, so it waits for its contents.
  const isReady = Boolean(data ?? error);

  useEffect(() => {
    if (!isReady) return;
    const opener = document.activeElement;
    const options = {
      closeButton: false,
      closeOnClick: false,
      focusAfterOpen: false,
      maxWidth: 'none',
      offset: OFFSETS,
    };
    const popup = new Popup(options).setLngLat([longitude, latitude]).setDOMContent(element).addTo(map);
    dialog.current?.focus({ preventScroll: true });
    if (dialog.current) uncoverPin(map, [longitude, latitude], dialog.current);
    return () => {
      popup.remove();
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, [map, element, longitude, latitude, isReady]);

  const { total = 0, listings = [] } = data ?? {};
  const [first, last] = [(page - 1) * DEFAULT_PAGE_SIZE + 1, Math.min(page * DEFAULT_PAGE_SIZE, total)];
  const turn = (label: string, to: number, isPossible: boolean) => (
    <button
      type="button"
      aria-disabled={!isPossible}
      onClick={() => isPossible && setPage(to)}
      className="button button-small border-transparent"
    >
      {label}
    </button>
  );

  return createPortal(
    <div
      ref={dialog}
      role="dialog"
      aria-labelledby="pin-title"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      className="pin-popup"
    >
      <div className="flex items-center justify-between border-b pl-3">
        <h2 id="pin-title" className="truncate text-sm font-bold">
          {data && titleOf(total, listings)}
        </h2>
        <button type="button" aria-label="Close" onClick={onClose} className="icon-button size-10 text-base">
          <Icon name="close" />
        </button>
      </div>
      {error && <LoadFailed what="These spaces" onRetry={() => mutate()} className="p-3 text-sm" />}
      <ul
        key={listings[0]?.id}
        aria-busy={isLoading}
        className="min-h-0 divide-y overflow-y-auto overscroll-contain aria-busy:opacity-50"
      >
        {listings.map((listing) => (
          <li key={listing.id}>
            <ListingRow listing={listing} today={site.today} className="p-3" />
          </li>
        ))}
      </ul>
      {total === 1 && listings[0] && <ContactBlock listing={listings[0]} siteUrl={site.url} />}
      {total > DEFAULT_PAGE_SIZE && (
        <div className="flex items-center justify-between border-t p-1 text-sm">
          {turn('Previous', page - 1, page > 1)}
          <p role="status" className="text-muted">
            {count(first)}–{count(last)} of {count(total)}
          </p>
          {turn('Next', page + 1, last < total)}
        </div>
      )}
    </div>,
    element,
  );
}
