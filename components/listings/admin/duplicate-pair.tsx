import { Thumbnail } from '#components/admin/thumbnail';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { dateText, plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { DuplicatePair } from '#lib/domain/listings/admin-shapes';
import { editListingPath, PUBLICATIONS } from '#lib/domain/listings/managed-listing';
import { floorText, placeOf, rentText, sizeText, titleOf } from '#lib/domain/listings/wording';
import { StatusMark } from './listing-table';

const REASONS = {
  suite: 'The same suite in one building',
  size: 'About the same size in one building, and one gives no suite',
  floor: 'The same floor or rent in one building, and one gives no size',
  address: 'Much the same space, at addresses written alike',
  chosen: 'The two that you selected',
};

type Props = { pair: DuplicatePair; merge: FormAction; keepApart: FormAction };

export function DuplicateCard({ pair: { reason, listings }, merge, keepApart }: Props) {
  const [first, second] = listings;
  const isOpen = listings.every(({ publication }) => publication === 'published' || publication === 'withdrawn');
  return (
    <li className="rounded-md border bg-surface">
      <div className="flex min-h-13 flex-wrap items-center justify-between gap-2 border-b px-4 py-2">
        <h2 className="font-semibold">{REASONS[reason]}</h2>
        {reason !== 'chosen' && (
          <ActionButton action={keepApart} fields={{ one: first.id, other: second.id }}>
            These are two spaces
          </ActionButton>
        )}
      </div>
      <div className="grid grid-cols-1 max-lg:divide-y lg:grid-cols-2 lg:divide-x">
        {listings.map((listing) => {
          const other = listing === first ? second : first;
          const { id, unit, floor, publication, sources } = listing;
          return (
            <div key={id} className="flex gap-4 p-4 text-sm">
              <Thumbnail photo={listing.photo} className="h-16 w-20 sm:h-24 sm:w-32" />
              <div className="flex min-w-0 flex-col items-start gap-0.5 wrap-anywhere">
                <Link href={editListingPath(id)} className="link text-base font-semibold">
                  {titleOf(listing)}
                </Link>
                <p>{[unit && floor && floorText(floor), placeOf(listing)].filter(Boolean).join(' · ')}</p>
                <p>
                  {rentText(listing.rent)} · {sizeText(listing.squareFeet)} · {plural(listing.photoCount, 'photo')}
                </p>
                {publication === 'published' ? (
                  <StatusMark status={listing.status} />
                ) : (
                  <strong>{PUBLICATIONS[publication]}</strong>
                )}
                <p className="mb-auto pb-2 text-muted">
                  {sources.join(', ') || 'No source'}, since {dateText(listing.firstSeen)}
                </p>
                {isOpen && (
                  <ActionButton action={merge} fields={{ one: id, other: other.id }} className="button-ink">
                    Keep this one<span className="sr-only">: {titleOf(listing)}</span>
                  </ActionButton>
                )}
              </div>
            </div>
          );
        })}
      </div>
    </li>
  );
}
