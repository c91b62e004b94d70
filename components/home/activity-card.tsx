'use client';

import { preload } from 'react-dom';
import { Rent } from '#components/listings/rent';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { useFailedImage } from '#components/ui/use-failed-image';
import { highlightCard } from '#lib/browser/scrolling';
import type { Activity } from '#lib/domain/listings/activity';
import type { Card } from '#lib/domain/listings/card';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, sizeText, titleOf } from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';

const RING_MS = 3000;
const PRELOADED_IMAGES = 4;
const EAGER_CARDS = 3;

type Props = { listing: Card; kind: Activity['kind']; index: number };

/** Goes to the listing's card where this page has it, and to the listing's own page otherwise. */
export function ActivityCard({ listing, kind, index }: Props) {
  const { attempt, hasFailed, imageProps } = useFailedImage();
  const src = listing.photos[0] && photoUrl(listing.photos[0], 480);
  if (src && index < PRELOADED_IMAGES) preload(src, { as: 'image', fetchPriority: 'low' });

  function goToCard(event: { preventDefault(): void }) {
    const card = highlightCard(listing.id, RING_MS);
    if (!card) return;
    event.preventDefault();
    card.querySelector<HTMLElement>('h3 a')?.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'center' });
  }

  return (
    <li className="w-[19rem] sm:w-[22rem]">
      <Link
        href={listingPath(listing)}
        onNavigate={goToCard}
        className="card flex-row overflow-hidden -outline-offset-2"
      >
        {src && !hasFailed ? (
          <img
            key={attempt}
            src={src}
            loading={index < EAGER_CARDS ? 'eager' : 'lazy'}
            fetchPriority="low"
            {...imageProps}
            alt=""
            className="w-28 shrink-0 object-cover"
          />
        ) : (
          <span className="panes flex w-28 shrink-0 flex-col items-center justify-center gap-1 text-center text-xs text-muted">
            <Icon name="camera" className="text-base" /> Image unavailable
          </span>
        )}
        <span className="grid min-w-0 content-center px-3 py-2.5 text-sm *:truncate">
          <span className={`eyebrow ${kind === 'price-drop' ? 'text-accent' : ''}`}>
            {kind === 'new' ? 'New listing' : 'Price drop'}
          </span>
          <span className="text-lg">
            <Rent listing={listing} />
          </span>
          <span className="font-semibold">{titleOf(listing)}</span>
          <span className="text-muted">
            {sizeText(listing.squareFeet)} · {listing.neighborhood ?? placeOf(listing)}
          </span>
        </span>
      </Link>
    </li>
  );
}
