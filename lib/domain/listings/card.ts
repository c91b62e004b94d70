import type { Listing } from './listing';

/** The part of a listing that a card shows. A page sends the browser this much, and not the card's markup twice. */
export function toCard(listing: Listing) {
  const { id, slug, address, unit, floor, neighborhood, borough, isApproximate, type, squareFeet, contact } = listing;
  const { rent, monthlyRent, reducedRent, rentPerSqFt, commute, photos, subway } = listing;
  const {
    status,
    statusNote,
    dateListed,
    onMarketSince,
    firstSeen,
    isFromFirstImport,
    pinnedUntil,
    isWithdrawn,
    isSample,
  } = listing;
  return {
    ...{ id, slug, address, unit, floor, neighborhood, borough, isApproximate, type, squareFeet, contact },
    ...{ rent, monthlyRent, reducedRent, rentPerSqFt, commute },
    ...{
      status,
      statusNote,
      dateListed,
      onMarketSince,
      firstSeen,
      isFromFirstImport,
      pinnedUntil,
      isWithdrawn,
      isSample,
    },
    photos: photos.slice(0, 1),
    subway: subway && { station: subway.station, lines: subway.lines, walkingMinutes: subway.walkingMinutes },
  };
}

export type Card = ReturnType<typeof toCard>;
