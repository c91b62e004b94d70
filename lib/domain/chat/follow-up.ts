import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { submittedSearch } from '#lib/domain/search/interpret-search';
import { parseSearch } from '#lib/domain/search/plain-english/parse-search';
import { filtersOf, searchQuery, type Search } from '#lib/domain/search/search-url';
import { bareFigure, changeLimit, limitsOf } from './change-limit';
import { readOrder } from './requests';
import { A_DIRECTION, A_REMARK } from './search-intent';
import { wordsOf } from './terms';

const COMPARISONS = {
  cheaper: {
    words: 'cheaper|less (?:expensive|money)|more affordable|lower (?:rent|price)|too (?:expensive|pricey|much)',
    measure: 'rent',
    past: (rents: number[]) => ({ minPrice: undefined, maxPrice: Math.ceil(Math.min(...rents)) - 1 }),
  },
  bigger: {
    words: 'bigger|larger|roomier|more (?:space|room)|too small',
    measure: 'squareFeet',
    past: (sizes: number[]) => ({ minSize: Math.floor(Math.max(...sizes)) + 1, maxSize: undefined }),
  },
  smaller: {
    words: 'smaller|less space|too (?:big|large)',
    measure: 'squareFeet',
    past: (sizes: number[]) => ({ minSize: undefined, maxSize: Math.ceil(Math.min(...sizes)) - 1 }),
  },
} as const;

export type Comparison = keyof typeof COMPARISONS;
/** `than` is what a comparison starts from: the open listing, or the matches of the last search. */
export type FollowUp = { filters: Search; compare?: { how: Comparison; than: 'listing' | 'matches' } };

// 'Bigger than 900 sf' states its own limit.
const wordsFor = (how: Comparison) =>
  new RegExp(String.raw`\b(?:a (?:bit|little) |even |slightly )?(?:${COMPARISONS[how].words})\b(?! than \$?\d)`, 'gi');

const LEAD_IN =
  /^(?:(?:ok(?:ay)?|and|but|now|actually|no(?=,)|nah|fine|hmm+|please|let['’]?s|(?:limit|narrow) (?:it|that) (?:down )?to|sorry|wait|i (?:said|meant)|(?:what|how) about|what if|try(?:ing)?|same(?: thing)?|make (?:it|that))\b[, ]*)+|\binstead\b/gi;
const THE_MATCHES = /\b(?:(?:do|are|would) any|(?:which |any )?of (?:those|these|them)|than (?:that|those|these))\b/gi;
const THIS_ONE = /\b(?:than|like) (?:this(?: one)?|it)\b/i;
const WHOLE_QUESTION = /^(?:who|what|when|where|why|how|is|are|can|could|do|does|will|should)\b/i;

/** All that may stand beside a comparison that names no filter. */
const ASKING = new Set(
  `a an any anything something nothing one ones some do does you have got is are there thats theyre these those that this it its all
  way much still bit little lot i we id need want like would love prefer for show me us find get can could see go please pls maybe hmm
  space spaces place places options loft lofts studio studios else but`.split(/\s+/),
);
const TURNS_IT = /\b(?:not|no|never|why|if|would|will)\b|n['’]t|^(?:is|are) (?!there)/i;
const GOES_ON =
  /^(?:in|near|on|by|at|with|and|or|than|under|over|around|offices?|units?|rent|price|instead|though|then)$/;

/** 'Nothing smaller' asks for the opposite, and 'larger windows' compares something else. */
function isOtherComparison(how: Comparison, message: string) {
  const next = /^ (\p{L}+)/u.exec(message.split(wordsFor(how))[1] ?? '')?.[1]?.toLowerCase();
  if (next && !ASKING.has(next) && !GOES_ON.test(next)) return true;
  return (
    !message.endsWith('?') &&
    new RegExp(String.raw`\b(?:nothing|not?|never) (?:any |much )?(?:${COMPARISONS[how].words})`, 'i').test(message)
  );
}

/** Haggling, or a question on one space. */
const OF_ONE_SPACE =
  /\b(?:(?:can|could|will|would|is|does)(?: (?:you|i|we|they) \w+)? (?:it|this|that)|the (?:first|second|third|last) one)\b/i;

/** The search with the words' filters in place of those that they touch. Words that were set aside stay with it. */
function changed(last: Search, words: string, today: string): Search {
  const { filters, setAside, notes } = parseSearch(words, today);
  const from = searchQuery(filtersOf(last));
  const form = new URLSearchParams(from);
  form.set('from', from);
  form.set('q', words);
  const keepsAddress = !filters.neighborhood && !filters.borough;
  const typed = [setAside.length + notes.length > 0 && words, last.typed].filter(Boolean).join('. ');
  return {
    ...(Object.keys(filters).length > 0 ? submittedSearch(form, today) : last),
    q: filters.q ?? (keepsAddress ? last.q : undefined),
    sort: last.sort,
    typed: typed.slice(0, MAX_QUERY_LENGTH) || undefined,
  };
}

const spacesLike = ({ neighborhoodSlug, type }: Listing): Search => ({
  type: type === 'office' ? type : 'loft',
  ...(neighborhoodSlug && { neighborhood: [neighborhoodSlug] }),
});

const AS_WELL = /^(?:also|add|include)\b|\b(?:too|as well)\W*$/gi;

/** 'Ridgewood too' keeps the places of the last search. */
function withMorePlaces(last: Search | undefined, words: string, today: string): Search | null {
  const places = words.replace(AS_WELL, '');
  if (!last?.neighborhood || places === words) return null;
  const { filters, setAside } = parseSearch(places, today);
  if (!filters.neighborhood || filters.type || setAside.length > 0) return null;
  const neighborhood = [...new Set([...last.neighborhood, ...filters.neighborhood])];
  return WHOLE_QUESTION.test(places) ? null : { ...changed(last, places, today), neighborhood };
}

/** The search that a message such as 'cheaper?' or 'what about Gowanus?' makes of the last, or null if it stands alone. */
export function readFollowUp(message: string, today: string, last?: Search, open?: Listing): FollowUp | null {
  const how = (Object.keys(COMPARISONS) as Comparison[]).find((name) => wordsFor(name).test(message));
  const bare = message.replace(LEAD_IN, '').replace(THE_MATCHES, '').trim();
  const wider = how ? null : withMorePlaces(last, bare, today);
  if (wider) return { filters: wider };
  const order = readOrder(bare);
  const words = (how ? bare.replace(wordsFor(how), '').replace(THIS_ONE, '') : (order?.rest ?? bare)).trim();
  const { filters, setAside } = parseSearch(words, today);

  if (how) {
    const isOfListing = open && (!last || THIS_ONE.test(message));
    const start = isOfListing ? spacesLike(open) : last;
    const isBare = !/\d/.test(words) && wordsOf(words).every((word) => ASKING.has(word));
    const isPlain = isBare || (Object.keys(filters).length > 0 && setAside.length === 0 && !TURNS_IT.test(words));
    if (!start || !isPlain || isOtherComparison(how, message) || OF_ONE_SPACE.test(message)) return null;
    const compare = { how, than: isOfListing ? 'listing' : 'matches' } as const;
    return { filters: { ...(isBare ? start : changed(start, words, today)), sort: undefined }, compare };
  }

  const named = Object.keys(filters).length;
  const hasPlace = Boolean(filters.neighborhood ?? filters.borough ?? filters.q);
  const isFragment = !filters.type && !(hasPlace && named > 1);
  const addsWish = /^(?:any(?:thing)? |ones? |spaces )?with\b/i.test(words);
  const isUnderstood = addsWish || (setAside.length === 0 && (named > 0 || order));
  const isRemark =
    A_DIRECTION.test(words) ||
    A_REMARK.test(words) ||
    /\b(?:is|are|was|were)\b/i.test(words.replace(/\bbudget is\b/i, ''));
  if (
    !last ||
    !isUnderstood ||
    isRemark ||
    OF_ONE_SPACE.test(message) ||
    WHOLE_QUESTION.test(words) ||
    (bare === message && !isFragment)
  )
    return null;
  return { filters: { ...changed(last, words, today), ...(order && { sort: order.sort }) } };
}

/** A search that names neither a place nor a type of space adds to the last one, whose place it would otherwise lose. */
export function narrowed(last: Search | undefined, message: string, today: string) {
  const { neighborhood, borough, q, type } = parseSearch(message, today).filters;
  return last && !(neighborhood ?? borough ?? q ?? type) ? changed(last, message, today) : null;
}

/** The search that 'double that' makes of the last, or 'twice the size' of the open listing. */
export function readChangedLimit(message: string, last?: Search, open?: Listing) {
  const isOfListing = open && (!last || /\bthis\b/i.test(message));
  const start = isOfListing ? spacesLike(open) : last;
  const limits: Search | 'unclear' | null | undefined =
    start && (changeLimit(message, isOfListing ? limitsOf(open) : start) ?? (open ? null : bareFigure(message, start)));
  if (!limits || limits === 'unclear') return limits;
  // Beside a listing, 'can you do $500 less?' is haggling.
  if (open && /\b(?:you|take|knock|lower|reduce|drop|cut)\b/i.test(message)) return null;
  const isSmaller = isOfListing && (limits.minSize ?? Infinity) < (open.squareFeet ?? 0);
  return { ...start, ...(isSmaller ? { maxSize: limits.minSize } : limits) };
}

/** The search for spaces that outdo all of these, or null when none of them states its rent or size. */
export function beyond(search: Search, how: Comparison, spaces: Listing[]): Search | null {
  const { measure, past } = COMPARISONS[how];
  const values = spaces.flatMap((space) => space[measure] || []);
  return values.length > 0 ? { ...search, ...past(values) } : null;
}
