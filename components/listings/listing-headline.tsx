import type { Card } from '#lib/domain/listings/card';
import { placeOf, rateText, sizeText, titleOf, TYPE_LABELS } from '#lib/domain/listings/wording';
import { Badges } from './badges';
import { Rent } from './rent';
import { SubwayBullets, walkText } from './subway';

type Props = { listing: Card; today: string; as?: 'h1' | 'p' };

export function ListingHeadline({ listing, today, as: Title = 'h1' }: Props) {
  const { subway, rentPerSqFt } = listing;
  return (
    <>
      <Badges listing={listing} today={today} className="mb-3" />
      <Title className="title-section">{titleOf(listing)}</Title>
      <p className="mt-1 text-muted">
        {TYPE_LABELS[listing.type]} in {placeOf(listing)}
      </p>
      <p className="mt-4 text-4xl">
        <Rent listing={listing} />
      </p>
      <p className="mt-1 font-semibold">
        {[sizeText(listing.squareFeet), rentPerSqFt !== null && rateText(rentPerSqFt)].filter(Boolean).join(' · ')}
      </p>
      {subway && (
        <p className="mt-3 flex flex-wrap items-center gap-x-2 text-sm">
          <SubwayBullets lines={subway.lines} /> {subway.station}{' '}
          <span className="text-muted">
            {walkText({ distance: null, ...subway }) || (listing.isApproximate && 'in the area')}
          </span>
        </p>
      )}
    </>
  );
}
