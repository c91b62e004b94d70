import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Thumbnail } from '#components/admin/thumbnail';
import type { Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { placeOf, rentText, sizeText, STATUS_LABELS } from '#lib/domain/listings/wording';
import { gapText } from '#lib/domain/wanted/gap';
import type { Offer } from '#lib/domain/wanted/shapes';

type Props = { wanted: Filters; listing: Listing | null; missed: Offer['missed']; children: ReactNode };

/** A space's terms today, and how far they are from what is wanted. `children` names it. */
export function SpaceLine({ wanted, listing, missed, children }: Props) {
  const facts = listing && [
    placeOf(listing),
    rentText(listing.rent),
    sizeText(listing.squareFeet),
    listing.status && listing.status !== 'available' && STATUS_LABELS[listing.status],
    listing.isSample && 'Sample listing',
  ];
  return (
    <span className="flex min-w-0 gap-3">
      <Thumbnail photo={listing?.photos[0] ?? null} className="h-12 w-16" />
      <span className="min-w-0 text-sm">
        <span className="block text-base leading-snug font-semibold wrap-anywhere">{children}</span>{' '}
        <span className="block text-muted">{facts?.filter(Boolean).join(' · ') ?? 'No longer listed'}</span>{' '}
        {listing && missed && (
          <span className={clsx('block font-medium', missed === 'none' ? 'text-good' : 'text-brick')}>
            {gapText(wanted, listing, missed)}
          </span>
        )}
      </span>
    </span>
  );
}
