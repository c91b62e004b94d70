import { count, dollars } from '#lib/domain/format';
import type { Station } from './shapes';
import type { SpaceType, Status } from './space';

export const TYPE_LABELS: Record<SpaceType, string> = {
  loft: 'Creative loft',
  office: 'Office',
  'creative-space': 'Creative space',
};

export const STATUS_CHOICES: Record<Status, string> = {
  available: 'Available',
  'coming-soon': 'Coming Soon',
  pending: 'Pending Application',
  leased: 'Leased',
};
export const STATUS_LABELS = { ...STATUS_CHOICES, withdrawn: 'No longer listed' };

export const shownStatus = ({ status, isWithdrawn }: { status: Status | null; isWithdrawn: boolean }) =>
  isWithdrawn || !status ? 'withdrawn' : status;

export const rentText = (rent: number | null) => (rent === null ? 'Price on request' : `${dollars(rent)}/mo`);
export const sizeText = (squareFeet: number | null) =>
  squareFeet === null ? 'Size on request' : `${count(squareFeet)} sq ft`;
/** A rate that rounds to nothing would read as free. */
export const rateText = (rate: number) => `${rate < 0.5 ? 'Under $1' : dollars(rate)}/sq ft/yr`;

export function floorText(floor: string) {
  if (/^ground$/i.test(floor)) return 'Ground floor';
  return /^[a-z]{0,2}\d|^[a-z]$/i.test(floor) ? `Floor ${floor}` : floor;
}

type Titled = { address: string; unit: string | null; floor: string | null };
type Placed = { neighborhood: string | null; borough: string | null };

/** '20 Jay St, Unit 210', or its floor where it has no suite. */
export function titleOf({ address, unit, floor }: Titled) {
  if (unit) return `${address}, Unit ${unit}`;
  return floor ? `${address}, ${floorText(floor)}` : address;
}

export function placeOf({ neighborhood, borough }: Placed) {
  if (neighborhood && borough && neighborhood.includes(borough)) return neighborhood;
  return [neighborhood, borough].filter(Boolean).join(', ') || 'New York City';
}

type Terms = {
  squareFeet: number | null;
  type: SpaceType;
  rent: number | null;
  subway: Station | null;
  isApproximate: boolean;
};

/** An approximate listing's station is the one at its area's center, unless its lister gave the walk to it. */
export const stationNear = ({ subway, isApproximate }: Pick<Terms, 'subway' | 'isApproximate'>) =>
  subway && (!isApproximate || subway.walkingMinutes !== null || subway.distance !== null) ? subway : null;

/** A sentence from the known facts alone. */
export function summaryOf(listing: Titled & Placed & Terms) {
  const { squareFeet, type, rent } = listing;
  const subway = stationNear(listing);
  const what = squareFeet ? `${sizeText(squareFeet)} ${TYPE_LABELS[type].toLowerCase()}` : TYPE_LABELS[type];
  return [
    `${what} at ${titleOf(listing)} in ${placeOf(listing)}.`,
    rent ? `Asking ${dollars(rent)} a month.` : 'Price on request.',
    subway && `Near ${subway.station}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const watermarkOf = ({ isSample }: { isSample: boolean }, siteName: string) =>
  isSample ? `Sample · ${siteName}` : siteName;
