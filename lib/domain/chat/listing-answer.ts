import { dateText, dollars } from '#lib/domain/format';
import { amenityBySlug } from '#lib/domain/listings/amenities';
import type { Listing } from '#lib/domain/listings/listing';
import type { Station } from '#lib/domain/listings/shapes';
import { floorText, placeOf, rateText, sizeText, stationNear, titleOf } from '#lib/domain/listings/wording';
import { parseSearch } from '#lib/domain/search/plain-english/parse-search';
import { decidingFactsAsked, type Fact } from './fact-answer';
import { termsOf, wordsOf } from './terms';

function rentOf({ rent, rentPerSqFt }: Listing): Fact {
  if (rent === null) return { unknown: 'the rent' };
  return `The asking rent is ${dollars(rent)} a month${rentPerSqFt === null ? '' : ` (${rateText(rentPerSqFt)})`}.`;
}

function petsOf({ petFriendly }: Listing): Fact {
  if (petFriendly === null) return { unknown: 'a pet policy' };
  return petFriendly ? 'It is listed as pet friendly.' : 'Pets are not allowed.';
}

const termOf = ({ leaseTerm }: Listing): Fact =>
  leaseTerm ? `Its lease term is: ${leaseTerm}.` : { unknown: 'a lease term' };

const stationText = ({ station, lines, walkingMinutes }: Station) =>
  station + (lines.length ? ` (${lines.join(', ')})` : '') + (walkingMinutes ? `, a ${walkingMinutes} min walk` : '');

function trainsOf(listing: Listing): Fact {
  if (!listing.subway || !stationNear(listing)) return { unknown: 'its nearest station' };
  return `Subway: ${[listing.subway, ...listing.subway.alternativeStations].map(stationText).join('; ')}.`;
}

function dateOf({ status, statusNote, availableDate, isWithdrawn }: Listing, today: string): Fact {
  if (isWithdrawn) return 'It is no longer listed.';
  if (status === 'leased') return 'It has been leased.';
  if (status === 'pending') return 'Someone has applied for it, and the application is pending.';
  if (availableDate && availableDate > today) return `It is available from ${dateText(availableDate)}.`;
  if (status === 'available') return 'It is listed as available now.';
  return statusNote ? `It is coming soon: ${statusNote}.` : { unknown: 'a date, only that it is coming soon' };
}

const TOPICS: [words: string, fact: (listing: Listing, today: string) => Fact][] = [
  [
    '(?:monthly |asking )?(?:(?<!\\b(?:i|we|to) )rent|price|cost|rate)(?: (?:per|a) (?:month|sq(?:uare)? ?f(?:oo)?t|foot))?|how much(?= is| does| for| per month| a month|\\W*$)|(?<=how much .*)(?:(?:per|a) month|monthly)|how expensive',
    rentOf,
  ],
  [
    'how (?:big|large)|size|sq(?:uare)?\\.? ?(?:ft|feet|foot(?:age)?)',
    ({ squareFeet }) => (squareFeet === null ? { unknown: 'the size' } : `It has ${sizeText(squareFeet)}.`),
  ],
  [
    '(?:what|which|ground|top) floor|^floor',
    ({ floor }) => (floor ? `${floorText(floor)}.` : { unknown: 'the floor' }),
  ],
  ['(?:pet|dog|cat|animal)s?|puppy', petsOf],
  [
    'amenities|features',
    ({ amenities }) => (amenities.length ? `It lists: ${amenities.join(', ')}.` : { unknown: 'any amenities' }),
  ],
  [
    '(?:how )?(?:far|close|near(?:est|by)?|closest)(?=.*(?:subway|train|station))|(?:subway|train|station)s?(?: (?:line|stop|station)s?)?(?: (?:is|are))?(?: (?:the )?(?:nearby|nearest|closest|close(?: by)?))?|transit',
    trainsOf,
  ],
  [
    '(?:minimum |shortest )?(?:lease (?:term|length)|term)|(?:minimum|shortest) lease|how long is the lease|month[ -]to[ -]month',
    termOf,
  ],
  [
    'availab(?:le|ility)|vacant|(?:when|how soon) (?:can|could) (?:i|we) move in|move[ -]in date|when .*\\b(?:ready|free)|taken|on the market',
    dateOf,
  ],
  [
    'address|where is (?:it|this)(?: located)?|(?:what|which) neighbou?rhood',
    (listing) => `It is in ${placeOf(listing)}.`,
  ],
];
const EXPRESSIONS = TOPICS.map(([words, fact]) => [new RegExp(`\\b(?:${words})\\b`, 'gi'), fact] as const);

/** Words that turn a question to other spaces, or to leasing in general. */
const NOT_THIS_ONE =
  /\b(?:(?:an)?other|else|anything|something|ones|(?:space|loft|office|studio|listing)s|any (?:with|in|near)|do any|show|find|looking|mean\w*|explain|why|your|should|need|use this(?! (?:\w+ )?for\b)|my (?:address|rent)|usual\w*|typical\w*|normal\w*)\b/i;
const FRAMING = termsOf(wordsOf('space building allow run'));
const NAMES_ONE = /\b(?:it|this|here|there|the)\b|^(?:can|is|are|does)\b/i;

const subjectsOf = (text: string) => [...termsOf(wordsOf(text))].filter((term) => !FRAMING.has(term));

/** The amenities that are all that the message asks about: those of the filters, or one in the lister's own words. */
function amenitiesAsked(message: string, listing: Listing, today: string): string[] {
  const { filters, setAside, notes } = parseSearch(message, today);
  const { amenities, type, ...others } = filters;
  const isPlain = Object.keys(others).length + subjectsOf(setAside.join(' ')).length + notes.length === 0;
  if (amenities && isPlain && (!type || NAMES_ONE.test(message)) && !/\b(?:near|how|cost|price)/i.test(message))
    return amenities.map((slug) => amenityBySlug(slug)?.label ?? slug);
  const subject = subjectsOf(message).join();
  return listing.amenities.filter((label) => subject && subjectsOf(label).join() === subject);
}

function factsAsked(message: string, listing: Listing, today: string): Fact[] {
  const deciding = decidingFactsAsked(message, listing);
  if (deciding.facts.length > 0 && subjectsOf(deciding.rest).length === 0) {
    // 'High ceilings' gives no height, but is still worth saying.
    const isUnknown = deciding.facts.every((fact) => typeof fact !== 'string');
    const listed = isUnknown
      ? amenitiesAsked(message, listing, today).filter((label) => listing.amenities.includes(label))
      : [];
    return [...listed.map((label) => `It lists: ${label}.`), ...deciding.facts];
  }
  const topics = EXPRESSIONS.filter(([words]) => message.search(words) >= 0);
  const rest = topics.reduce((text, [words]) => text.replace(words, ' '), message);
  // One word more makes it another question: 'Is the rent negotiable?'
  if (topics.length > 0 && subjectsOf(rest).length === 0) return topics.map(([, fact]) => fact(listing, today));
  // 'Is it near the L?', 'Is it free in March?' and 'Can I have it for six months?'
  const { filters, setAside } = parseSearch(message, today);
  const limits = [filters.line && trainsOf, filters.moveIn && dateOf, filters.termMonths && termOf];
  const facts = limits.flatMap((fact) => (fact ? [fact(listing, today)] : []));
  if (facts.length > 0 && setAside.length === 0 && /\b(?:it|this (?:one|space|loft|studio|office))\b/i.test(message))
    return facts;
  return amenitiesAsked(message, listing, today).map((label) =>
    listing.amenities.includes(label) ? `It lists: ${label}.` : { unknown: `“${label}” among its amenities` },
  );
}

/** What the open listing's own facts say to the message, or null when it asks something else. */
export function answerFromListing(message: string, listing: Listing, today: string) {
  const facts = NOT_THIS_ONE.test(message)
    ? []
    : factsAsked(message.replace(/\b(?:this|that) one\b/gi, 'it'), listing, today);
  if (facts.length === 0) return null;
  const sentences = facts.map((fact) =>
    typeof fact === 'string' ? fact : `I don't know: the listing does not give ${fact.unknown}.`,
  );
  return {
    text: [`About ${titleOf(listing)}:`, ...sentences].join(' '),
    isComplete: facts.every((fact) => typeof fact === 'string'),
  };
}
