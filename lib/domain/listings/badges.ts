import { daysBetween } from '#lib/domain/calendar';
import { plural } from '#lib/domain/format';
import type { Card } from './card';

const JUST_LISTED_DAYS = 28;

export type Badge = 'JUST LISTED' | 'PRICE DROP' | 'NEW' | 'Promoted';

const isRecent = (date: string, today: string) => date <= today && daysBetween(date, today) <= JUST_LISTED_DAYS;

const hasJustArrived = ({ firstSeen, isFromFirstImport }: Card, today: string) =>
  !isFromFirstImport && isRecent(firstSeen, today);

export function badgesOf(listing: Card, today: string): Badge[] {
  const badges: Badge[] = [];
  if (listing.isPromoted) badges.push('Promoted');
  if (listing.isWithdrawn || listing.status === 'leased') return badges;

  if (listing.dateListed !== null && isRecent(listing.dateListed, today)) badges.push('JUST LISTED');
  if (listing.reducedRent !== null) badges.push('PRICE DROP');
  else if (listing.dateListed === null && hasJustArrived(listing, today)) badges.push('NEW');
  return badges;
}

/** Null where the count is unknown or has stopped. */
export function daysOnMarket(listing: Card, today: string) {
  const { onMarketSince, status, isWithdrawn } = listing;
  if (isWithdrawn || status === 'leased') return null;
  if (onMarketSince === null) return hasJustArrived(listing, today) ? 'New listing' : null;
  const days = daysBetween(onMarketSince, today);
  return days < 1 ? 'New listing' : `${plural(days, 'day')} on market`;
}
