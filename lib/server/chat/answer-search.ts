import type { Answer } from '#lib/domain/chat/answer';
import type { Context } from '#lib/domain/chat/decide-reply';
import { beyond, type FollowUp } from '#lib/domain/chat/follow-up';
import { knownText } from '#lib/domain/fit/fit';
import { count, plural } from '#lib/domain/format';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { chipsOf } from '#lib/domain/search/chips';
import { leftoversOf } from '#lib/domain/search/interpret-search';
import { filtersOf, searchQuery, searchUrl, type Search } from '#lib/domain/search/search-url';
import { countKnown, nearestMatches, onMarket, searchListings } from '#lib/server/search/search-listings';

const MATCHES_SHOWN = 3;

export const TO_FILTERS = { href: '/#search-filters', label: 'Go to the filters' };

/** Available spaces, unless a move-in date lets in those that are coming soon. */
async function matchesOf(asked: Search) {
  const filters: Search = { ...asked, availability: asked.availability ?? (asked.moveIn ? undefined : 'available') };
  const page = await searchListings({ ...filters, pageSize: MATCHES_SHOWN }, [], onMarket(filters));
  return page.total > 0 ? { ...page, filters, eased: '' } : null;
}

type Found = Awaited<ReturnType<typeof matchesOf>>;

const matchesOrNearest = async (asked: Search): Promise<Found> =>
  (await matchesOf(asked)) ?? nearestMatches(filtersOf(asked), MATCHES_SHOWN);

/** Easing the rent of 'cheaper' would bring back the same spaces, so only the place gives way. */
async function matchesOrElsewhere(asked: Search): Promise<Found> {
  const { neighborhood, borough, ...anywhere } = asked;
  const here = await matchesOf(asked);
  if (here || !(neighborhood ?? borough)) return here;
  const elsewhere = await matchesOf(anywhere);
  return elsewhere && { ...elsewhere, eased: 'looked across the city' };
}

async function describe(asked: Search, found: Found, today: string): Promise<Answer> {
  const labels = chipsOf(asked).map(({ label }) => label);
  const wish = labels.length > 0 ? ` for ${labels.join(' · ')}` : '';
  const noun = (asked.availability ?? asked.moveIn) ? 'space' : 'available space';
  const { setAside, notes } = leftoversOf(asked, today);
  const leftovers = [...(setAside.length > 0 ? [`I set aside: ${setAside.join(', ')}.`] : []), ...notes];
  const said = (text: string) => ({ text: [text, ...leftovers].join(' '), search: searchQuery(asked) });
  if (!found) return { ...said(`I found no ${noun}${wish}. Try the filters on the homepage.`), link: TO_FILTERS };

  const { total, listings, filters, eased } = found;
  const outcome = eased ? `I found no ${noun}${wish}, so I ${eased}.` : `I found ${plural(total, noun)}${wish}.`;
  return {
    ...said([outcome, ...knownText(filters, { total, known: await countKnown(filters) })].join(' ')),
    listings: listings.map(toSavedListing),
    link: { href: searchUrl(filters), label: total > 1 ? `See all ${count(total)}` : 'See it in search' },
  };
}

export async function answerSearch({ filters, compare }: FollowUp, context: Context, today: string): Promise<Answer> {
  if (!compare) return describe(filters, await matchesOrNearest(filters), today);

  const { listing, lastSearch = {} } = context;
  const shown = compare.than === 'listing' && listing ? [listing] : (await matchesOrNearest(lastSearch))?.listings;
  const asked = beyond(filters, compare.how, shown ?? []);
  if (!asked)
    return { text: 'I have no figure to compare with. Tell me a limit, such as "under $2,000" or "over 800 sf".' };
  const found = await matchesOrElsewhere(asked);
  // The next comparison starts from what was shown.
  return { ...(await describe(asked, found, today)), search: searchQuery(found?.filters ?? lastSearch) };
}
