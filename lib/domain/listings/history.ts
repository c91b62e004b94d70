import type { ListingEvent } from './shapes';
import { STATUS_LABELS } from './wording';

export type HistoryEntry = { date: string; label: string; rent: number | null; change: number | null };

function labelOf(event: ListingEvent, before: ListingEvent | undefined) {
  if (event.publication === 'withdrawn' || !event.status) return 'Taken off the market';
  if (!before)
    return event.status === 'available' ? 'First listed here' : `First recorded: ${STATUS_LABELS[event.status]}`;
  if (before.publication === 'withdrawn' || (before.status === 'leased' && event.status === 'available'))
    return 'Listed again';
  if (event.status !== before.status) return STATUS_LABELS[event.status];
  if (event.rent === null) return 'Price withdrawn';
  if (before.rent === null) return 'Price published';
  return event.rent < before.rent ? 'Price reduced' : 'Price increased';
}

/** Events, oldest first, as the lines of a price history, newest first. */
export function priceHistory(events: ListingEvent[]): HistoryEntry[] {
  return events
    .map((event, index) => {
      const before = events[index - 1];
      const change = event.rent && before?.rent && event.rent !== before.rent ? event.rent / before.rent - 1 : null;
      return { date: event.date, label: labelOf(event, before), rent: event.rent, change };
    })
    .reverse();
}
