import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { submittedSearch } from '#lib/domain/search/interpret-search';
import { parseSearch } from '#lib/domain/search/plain-english/parse-search';
import { filtersOf, searchQuery, type Search } from '#lib/domain/search/search-url';
import { readOrder } from './requests';

const COMPARISONS = {
  cheaper: {
    words: 'cheaper|less expensive|more affordable|lower (?:rent|price)|too (?:expensive|pricey|much)',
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
  new RegExp(String.raw`\b(?:a (?:bit|little) |even |slightly )?(?:${COMPARISONS[how].words})\b(?! than \$?\d)`, 'i');

const LEAD_IN =
  /^(?:(?:ok(?:ay)?|and|but|now|actually|(?:what|how) about|what if|try|same(?: thing)?|make (?:it|that))\b[, ]*)+|\binstead\b/gi;
const THE_MATCHES = /\b(?:(?:do|are) any|(?:which |any )?of (?:those|these|them)|than (?:that|those|these))\b/gi;
const THIS_ONE = /\bthan (?:this(?: one)?|it)\b/i;
const WHOLE_QUESTION = /^(?:who|what|when|where|why|how|is|are|can|could|do|does|will|should)\b/i;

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

/** The search that a message such as 'cheaper?' or 'what about Gowanus?' makes of the last, or null if it stands alone. */
export function readFollowUp(message: string, today: string, last?: Search, open?: Listing): FollowUp | null {
  const how = (Object.keys(COMPARISONS) as Comparison[]).find((name) => wordsFor(name).test(message));
  const bare = message.replace(LEAD_IN, '').replace(THE_MATCHES, '').trim();
  const order = readOrder(bare);
  const words = (how ? bare.replace(wordsFor(how), '').replace(THIS_ONE, '') : (order?.rest ?? bare)).trim();
  const { filters, setAside } = parseSearch(words, today);

  if (how) {
    const isOfListing = open && (!last || THIS_ONE.test(message));
    const start = isOfListing ? spacesLike(open) : last;
    if (!start || setAside.length > 0) return null;
    const compare = { how, than: isOfListing ? 'listing' : 'matches' } as const;
    return { filters: { ...changed(start, words, today), sort: undefined }, compare };
  }

  const named = Object.keys(filters).length;
  const hasPlace = Boolean(filters.neighborhood ?? filters.borough ?? filters.q);
  const isFragment = !filters.type && !(hasPlace && named > 1);
  const addsWish = /^(?:any(?:thing)? |ones? )?with\b/i.test(words);
  const isUnderstood = addsWish || (setAside.length === 0 && (named > 0 || order));
  if (!last || !isUnderstood || WHOLE_QUESTION.test(words) || (bare === message && !isFragment)) return null;
  return { filters: { ...changed(last, words, today), ...(order && { sort: order.sort }) } };
}

/** The search for spaces that outdo all of these, or null when none of them states its rent or size. */
export function beyond(search: Search, how: Comparison, spaces: Listing[]): Search | null {
  const { measure, past } = COMPARISONS[how];
  const values = spaces.flatMap((space) => space[measure] || []);
  return values.length > 0 ? { ...search, ...past(values) } : null;
}
