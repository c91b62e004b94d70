import type { Point } from '#lib/domain/map/geometry';
import type { Listing } from './listing';

const MOST_PHOTOS = 6;

/** What the search asked for: amenities by their labels, and subway lines. */
type Asked = { wanted?: string[]; lines?: string[] };

/** The nearest station, or the nearest on a line that was asked for. */
function stationOf({ subway }: Listing, asked: string[] | undefined) {
  const stations = subway ? [subway, ...subway.alternativeStations] : [];
  const shown = stations.find(({ lines }) => lines.some((line) => asked?.includes(line))) ?? subway;
  return shown && { station: shown.station, lines: shown.lines, walkingMinutes: shown.walkingMinutes };
}

/** The part of a listing that a card shows. A page sends the browser this much, and not the card's markup twice. */
export function toCard(listing: Listing, { wanted, lines }: Asked = {}) {
  const { id, slug, address, unit, floor, neighborhood, borough, isApproximate, type, squareFeet, contact } = listing;
  const { rent, monthlyRent, reducedRent, rentPerSqFt, commute, photos, mapLongitude, mapLatitude } = listing;
  const { status, statusNote, pinnedUntil, isWithdrawn, isSample } = listing;
  const { dateListed, onMarketSince, firstSeen, isFromFirstImport } = listing;
  return {
    ...{ id, slug, address, unit, floor, neighborhood, borough, isApproximate, type, squareFeet, contact },
    ...{ rent, monthlyRent, reducedRent, rentPerSqFt, commute },
    ...{ status, statusNote, pinnedUntil, isWithdrawn, isSample },
    ...{ dateListed, onMarketSince, firstSeen, isFromFirstImport },
    photos: photos.slice(0, MOST_PHOTOS),
    subway: stationOf(listing, lines),
    ...(listing.fit && { fit: listing.fit }),
    ...(wanted?.length && { wanted }),
    ...(wanted && mapLongitude !== null && mapLatitude !== null && { point: [mapLongitude, mapLatitude] as Point }),
  };
}

export type Card = ReturnType<typeof toCard>;
