import { dateText, dollars } from '#lib/domain/format';
import { AMENITIES } from '#lib/domain/listings/amenities';
import type { Listing } from '#lib/domain/listings/listing';
import type { Station } from '#lib/domain/listings/shapes';
import { floorText, placeOf, rateText, sizeText, stationNear, titleOf } from '#lib/domain/listings/wording';
import { parseSearch } from '#lib/domain/search/plain-english/parse-search';
import { decidingFactsAsked, type Fact } from './fact-answer';
import { isList, tellingWords } from './plain-words';
import { termsOf } from './terms';
import { STOP_WORDS } from './vocabulary';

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
    '(?:monthly |asking )?(?:(?<!\\b(?:i|we|to) )rent|price|cost|rate)(?: (?:per|a) (?:month|sq(?:uare)? ?f(?:oo)?t|foot))?|how much(?= is| does| for| per month| a month|\\W*$)|how much(?= (?:per|a) (?:sq|foot))|(?<=(?:how much|what(?:.?s| is) (?:that|it|this)) .*)(?:(?:per|a) (?:month|(?:sq(?:uare)?\\.? ?)?f(?:oo)?t)|monthly)|how expensive|(?<=the )monthly(?=\\W*$)',
    rentOf,
  ],
  [
    'how (?:big|large)|size|(?:how many )?sq(?:uare)?\\.? ?(?:ft|feet|foot(?:age)?)',
    ({ squareFeet }) => (squareFeet === null ? { unknown: 'the size' } : `It has ${sizeText(squareFeet)}.`),
  ],
  [
    '(?:what|which|ground|top|first|second|third|\\d+(?:st|nd|rd|th)) floor|^floor',
    ({ floor }) => (floor ? `${floorText(floor)}.` : { unknown: 'the floor' }),
  ],
  [
    '(?:(?:bring|allows?|takes?) (?:my |our |an? )?)?(?:(?:pet|dog|cat|animal)s?|puppy)(?:(?: are)?[ -](?:allowed|permitted|welcome|friendly|policy|ok(?:ay)?))?|building(?=.*\\b(?:pet|dog))',
    petsOf,
  ],
  [
    'amenities|features',
    ({ amenities }) => (amenities.length ? `It lists: ${amenities.join(', ')}.` : { unknown: 'any amenities' }),
  ],
  [
    '(?:how )?(?:far|close|near(?:est|by)?|closest)(?=.*(?:subway|train|station))|(?:subway|train|station)s?(?: (?:line|stop|station)s?)?(?: (?:is|are))?(?: (?:the )?(?:nearby|nearest|closest|close(?: by)?|near))?|transit|(?:how long is the )?walk(?= to the (?:subway|train|station))|(?<=how far is it )from(?= the (?:subway|train))|where(?=.* (?:nearest|closest) (?:subway|train))',
    trainsOf,
  ],
  [
    '(?:min(?:imum)? |shortest )?(?:lease (?:term|length)|term)|(?:min(?:imum)?|shortest) lease(?: they.?d do)?|how long is the lease|month[ -]to[ -]month',
    termOf,
  ],
  [
    '(?:when (?:is|will) (?:it|this) (?:be )?)?availab(?:le|ility)(?: now)?|vacant|(?<=is it (?:still )?)free(?=\\W*$)|(?:when|how soon) (?:can|could) (?:i|we) move in|move[ -]in date|when .*\\b(?:ready|free)|taken|on the market',
    dateOf,
  ],
  [
    '(?<!e-?mail )address|where is (?:it|this)(?: located)?|(?:what|which) neighbou?rhood',
    (listing) => `It is in ${placeOf(listing)}.`,
  ],
];
const EXPRESSIONS = TOPICS.map(([words, fact]) => [new RegExp(`\\b(?:${words})\\b`, 'gi'), fact] as const);

/** Words that turn a question to other spaces, or to leasing in general. */
const NOT_THIS_ONE =
  /\b(?:(?:an)?other|else|anything|something|ones|(?:space|loft|office|studio|listing)s|any (?:with|in|near)|do any|are (?:they|you)|you have an? (?:dog|cat|pet)\b(?![ -](?:policy|friendly))|(?:there|have) an? (?:studio|loft|office|unit)|show|find|looking|mean\w*|explain|why|your|should|need|use this(?! (?:\w+ )?for\b)|my (?:address|rent)|usual\w*|typical\w*|normal\w*)\b/i;
const termsIn = (text: string) => [...termsOf(tellingWords(text).filter((word) => word !== 'building'))];
const isNamedBy = (message: string, name: string) => {
  const telling = tellingWords(message.replace(/\b(?:building|available|access to)\b/gi, ' '));
  const named = termsIn(name);
  // A stop word that is not a plain one, such as 'put' or 'other', is dropped from terms but changes the question.
  return (
    named.length > 0 &&
    !telling.some((word) => STOP_WORDS.has(word)) &&
    termsIn(telling.join(' ')).join() === named.join()
  );
};

/** The amenity that is all that the message asks about: one of the filters', or one in the lister's own words. */
function amenitiesAsked(message: string, listing: Listing): string[] {
  if (/\b(?:how|what|which)\b(?! about)|^(?:an? )?(?:loft|studio|office|space)\b/i.test(message)) return [];
  const known = AMENITIES.find(({ label, aliases }) => [label, ...aliases].some((name) => isNamedBy(message, name)));
  return known ? [known.label] : listing.amenities.filter((label) => isNamedBy(message, label));
}

const isAllSaid = (message: string, facts: unknown[], rest: string) =>
  facts.length > 0 && tellingWords(rest).length === 0 && (facts.length === 1 || isList(message));

const OF_A_LIMIT =
  /^(?:is (?:it|this(?: \w+)?) (?:near|close|on|off|by|free|available|ready)|(?:can|could) (?:i|we) (?:have|take|rent|lease|get) (?:it|this))\b/i;

const ANSWERED_LIMITS = new Set(['line', 'maxWalk', 'moveIn', 'termMonths', 'availability', 'type']);

function factsAsked(message: string, listing: Listing, today: string): Fact[] {
  const deciding = decidingFactsAsked(message, listing);
  if (isAllSaid(message, deciding.facts, deciding.rest)) {
    // 'High ceilings' gives no height, but is still worth saying.
    const isUnknown = deciding.facts.every((fact) => typeof fact !== 'string');
    const listed = isUnknown
      ? amenitiesAsked(message, listing).filter((label) => listing.amenities.includes(label))
      : [];
    return [...listed.map((label) => `It lists: ${label}.`), ...deciding.facts];
  }
  let rest = message;
  // Each takes its words, so the 'square foot' of a rate is not also a size.
  const topics = EXPRESSIONS.filter(([words]) => rest !== (rest = rest.replace(words, ' ')));
  // One word more makes it another question: 'Is the rent negotiable?'
  if (isAllSaid(message, topics, rest)) return topics.map(([, fact]) => fact(listing, today));
  // 'Is it near the L?', 'Is it free in March?' and 'Can I have it for six months?'
  const { filters, setAside } = parseSearch(message, today);
  const limits = [filters.line && trainsOf, filters.moveIn && dateOf, filters.termMonths && termOf];
  const facts = limits.flatMap((fact) => (fact ? [fact(listing, today)] : []));
  const isAllAnswered = setAside.length === 0 && Object.keys(filters).every((name) => ANSWERED_LIMITS.has(name));
  if (facts.length > 0 && isAllAnswered && OF_A_LIMIT.test(message)) return facts;
  return amenitiesAsked(message, listing).map((label) =>
    listing.amenities.includes(label) ? `It lists: ${label}.` : { unknown: `“${label}” among its amenities` },
  );
}

/** In 'I am a potter. Is there a sink?' the question stands alone, since no word of it points back. */
const AFTER_A_REASON = /^(?:i|we|my)\b[^.!?]*[.!] (?!.*\b(?:it|they|them|that|those|one)\b|how \w+\W*$|.*[.!?] )/i;
const ITS_OWN_RULES = /\b(?:(?:pet|dog|cat)s?|includ\w+|smaller|bigger|larger|compares? (?:to|with))\b/i;

/** Whether the message asks what this landlord allows or provides, which no general answer knows. */
export const asksOfListing = (message: string, listing: Listing) =>
  ITS_OWN_RULES.test(message) || decidingFactsAsked(message, listing).facts.length > 0;

/** What the open listing's own facts say to the message, or null when it asks something else. */
export function answerFromListing(typed: string, listing: Listing, today: string) {
  const message = typed.replace(AFTER_A_REASON, '');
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
