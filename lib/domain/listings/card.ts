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
  const { photos, mapLongitude, mapLatitude } = listing;
  return {
    id: listing.id,
    slug: listing.slug,
    address: listing.address,
    unit: listing.unit,
    floor: listing.floor,
    neighborhood: listing.neighborhood,
    borough: listing.borough,
    isApproximate: listing.isApproximate,
    type: listing.type,
    squareFeet: listing.squareFeet,
    contact: listing.contact,
    rent: listing.rent,
    monthlyRent: listing.monthlyRent,
    reducedRent: listing.reducedRent,
    rentPerSqFt: listing.rentPerSqFt,
    commute: listing.commute,
    status: listing.status,
    statusNote: listing.statusNote,
    isWithdrawn: listing.isWithdrawn,
    isSample: listing.isSample,
    dateListed: listing.dateListed,
    onMarketSince: listing.onMarketSince,
    firstSeen: listing.firstSeen,
    isFromFirstImport: listing.isFromFirstImport,
    photos: photos.slice(0, MOST_PHOTOS),
    subway: stationOf(listing, lines),
    ...(listing.isPromoted && { isPromoted: true }),
    ...(listing.fit && { fit: listing.fit }),
    ...(wanted?.length && { wanted }),
    ...(wanted && mapLongitude !== null && mapLatitude !== null && { point: [mapLongitude, mapLatitude] as Point }),
  };
}

export type Card = ReturnType<typeof toCard>;
