import { titleOf } from '#lib/domain/listings/wording';
import { Refusal } from '#lib/domain/refusal';
import type { AskedListing, SpaceContact } from './shapes';

export const spacesOf = (address: string, listings: AskedListing[], contacts: SpaceContact[]) =>
  listings.filter(({ id }) =>
    contacts.some(({ listingId, email }) => listingId === id && email.toLowerCase() === address.toLowerCase()),
  );

const COMPASS = /\b([nsew])(?:orth|outh|ast|est)\b/g;
const plainWords = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(COMPASS, '$1')
    .replace(/(?<=\d)(st|nd|rd|th)\b/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

/** '67 West St' is named by '67 West Street', and by a link to its page. */
const addressStart = ({ address }: { address: string }) => /^(?: \S+){1,2}(?: \d+)? /.exec(plainWords(address))?.[0];

/** Refuses words that have the address or link of a `hidden` space. An address that it shares with a `known` one may be said. */
export function refuseNamedSpace(
  words: string,
  hidden: AskedListing[],
  known: { address: string }[],
  { saying }: { saying(address: string): string },
) {
  const told = known.map(addressStart);
  const slipped = hidden.find((space) => {
    const start = addressStart(space);
    return words.includes(`/${space.slug}`) || (start && !told.includes(start) && plainWords(words).includes(start));
  });
  if (slipped) throw new Refusal(saying(slipped.address), { field: 'body' });
}

type Forward = { recipient: string; body: string; listingIds: string[] };

/**
 * The spaces that a forward names: those that were ticked, or else the recipient's own. A listing's contact is never
 * told of any other. An unknown address may be a landlord's too, so it is told of nothing by default.
 */
export function spacesToForward(
  { recipient, body, listingIds }: Forward,
  asked: AskedListing[],
  contacts: SpaceContact[],
) {
  const own = spacesOf(recipient, asked, contacts);
  const ticked = asked.filter(({ id }) => listingIds.includes(id));
  const named = asked.length === 1 ? asked : ticked.length > 0 ? ticked : own;
  if (named.length === 0 && asked.length > 0)
    throw new Refusal('Tick the spaces to tell them about.', { field: 'listingIds' });

  const rival = own.length > 0 && named.find((space) => !own.includes(space));
  if (rival)
    throw new Refusal(
      `${recipient} is a listing’s contact, so is told only of their own spaces. Untick ${titleOf(rival)}.`,
      { field: 'listingIds' },
    );

  refuseNamedSpace(
    body,
    asked.filter((space) => !named.includes(space)),
    named,
    {
      saying: (address) => `Your message names ${address}, which they are not told about. Take it out.`,
    },
  );
  return named;
}
