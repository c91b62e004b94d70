import { plural } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';

/** A space in a mail. It has a previous rent when the news is that its rent fell. */
export type NewsItem = { listing: Listing; previousRent: number | null };

/** What one alert found. The counts include the spaces that the mail has no room for. */
export type Section = { filters: Filters; newCount: number; dropCount: number; items: NewsItem[] };

export type Bulletin = { isDigest: boolean; sections: Section[] };

export type PlannedSection = Omit<Section, 'items'> & { spaces: { id: string; previousRent: number | null }[] };

/** A mail may wait in the queue. What has left the market or gone up again meanwhile is not told. */
export function stillTrue({ spaces, newCount, dropCount, filters }: PlannedSection, listings: Listing[]): Section {
  const section: Section = { filters, newCount, dropCount, items: [] };
  for (const { id, previousRent } of spaces) {
    const listing = listings.find((each) => each.id === id);
    if (listing && (previousRent === null || (listing.rent ?? Infinity) < previousRent))
      section.items.push({ listing, previousRent });
    else section[previousRent === null ? 'newCount' : 'dropCount'] -= 1;
  }
  // With none to show, the rest has probably gone the same way, as when an import is undone.
  return spaces.length > 0 && section.items.length === 0 ? { ...section, newCount: 0, dropCount: 0 } : section;
}

/** '2 new spaces and 1 price drop'. */
export function headline(sections: Section[]) {
  const total = (name: 'newCount' | 'dropCount') => sections.reduce((sum, section) => sum + section[name], 0);
  // To someone who watches for leased or pending spaces, they are not new.
  const isMatches = sections.some(({ filters }) => ['pending', 'leased'].includes(filters.availability ?? ''));
  return [
    total('newCount') > 0 &&
      (isMatches ? plural(total('newCount'), 'new match', 'new matches') : plural(total('newCount'), 'new space')),
    total('dropCount') > 0 && plural(total('dropCount'), 'price drop'),
  ]
    .filter(Boolean)
    .join(' and ');
}
