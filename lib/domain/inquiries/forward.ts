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
const addressStart = ({ address }: AskedListing) => /^(?: \S+){1,2}(?: \d+)? /.exec(plainWords(address))?.[0];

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

  const told = named.map(addressStart);
  const slipped = asked.find((space) => {
    const start = addressStart(space);
    if (named.includes(space)) return false;
    return body.includes(`/${space.slug}`) || (start && !told.includes(start) && plainWords(body).includes(start));
  });
  if (slipped)
    throw new Refusal(`Your message names ${slipped.address}, which they are not told about. Take it out.`, {
      field: 'body',
    });
  return named;
}
