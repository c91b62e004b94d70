import { asksFit } from '#lib/domain/fit/fit-query';
import { paramsWithRole } from '#lib/domain/listings/filters';
import type { Reading } from '#lib/domain/search/plain-english/parse-search';
import { readPlaces } from '#lib/domain/search/plain-english/places';
import { Sentence } from '#lib/domain/search/plain-english/sentence';
import { wordsOf } from './terms';

const TERSE_WORDS = 3;

export const PRICE_CAP = /\b(?:under|less than|below) \$? ?\d|\$ ?[\d,.]+k? ?(?:\/ ?|per |a )mo(?:nth)?\b/i;
export const QUESTION =
  /\?|^(?:who|what|when|where|why|which|how|is|are|am|can|could|do|does|did|will|would|should|may)(?:['’]?s)?\b/i;
/** 'Does it come furnished?' and 'Can I get it for 2500?' ask about one space, which no list of others answers. */
const ABOUT_ONE_SPACE =
  /^(?:(?:where|when|why|who|(?:how|what) \w+(?: \w+){0,2}) )?(?:is|are|does|do|has|will) (?:the|it|this|that|they)\b|^(?:can|could|would|will|do|does|did|may|should) \w+ (?:\w+ )?(?:it|this|that)\b/i;
const THIS_SPACE = /\b(?:this|that) (?:one|space|studio|loft|office|place|unit|listing|building)\b/i;
const ASKS_FOR_SPACES =
  /\b(?:looking for|searching for|show me|find me|(?:need|want|like) an?|do (?:you|u) have|got (?:any|loft|studio|office|space)s?|(?:is|are) there any)\b|(?:^|[.!,] )(?:any|anything|find|search)\b/i;
const ASKS_WHERE = /^(?:where (?:can|could)|(?:which|what) (?:spaces|studios|lofts|offices))\b/i;
const SEEKS =
  /\b(?:looking|searching|seeking|hunting|(?:need|want|(?<=d )(?:like|love)|prefer)s?\b(?! to (?!rent|lease|find|be|see|spend)| help| advice)|available|for rent|budget is|you (?:have|got)|(?:can|could) (?:i|we) (?:get|find|rent|afford|see))/i;
const ASKS_ELSE = /^(?:how (?!about|many)|why|who|when|should|what(?:['’]?s| is| are| was| if)\b)/i;
/** A description of a space has none of these. */
const OF_A_SENTENCE =
  /\b(?:is|are|was|were|am|be|been|got|has|have|had|do|does|did|can|will|would|they|them|it|its|which|who|i|im|my|me|we|our|you|your)\b/i;
/** A remark on what was shown, or a denial. */
export const A_REMARK =
  /\b(?:these|those|they|that['’]?s|ones? (?:is|are|was|has|looks|seems)|(?:is|are|was|were|ca|wo|did|does)n['’]?t)\b|\bfor (?:that|this)\W*$/i;
/** A direction, which no filter holds: 'closer to Manhattan' is not 'in Manhattan'. */
export const A_DIRECTION = /\b(?:closer|nearer|farther|further|too|away)\b(?! to (?:the|a) )/i;

/** Where nothing asks for spaces, a message is a search only if it has the shape of one. */
function describesSpaces(message: string, { filters, setAside }: Reading) {
  const hasFigure = ['maxPrice', 'minPrice', 'minSize', 'maxSize', 'maxRate'].some((name) => name in filters);
  const namesKind = Boolean(filters.type ?? filters.use);
  const isWhollyRead = setAside.length === 0;
  if ([ASKS_ELSE, A_REMARK, A_DIRECTION].some((words) => words.test(message))) return false;
  // 'Is 500 sf enough for two?' wants a yes or a no.
  if (/^(?:is|are|does|would|will)\b/i.test(message) && !PRICE_CAP.test(message)) return false;
  if (!OF_A_SENTENCE.test(message)) return isWhollyRead || namesKind || hasFigure;
  if (/\b(?:was|were|had|paid|did)\b/i.test(message)) return false;
  return isWhollyRead && (hasFigure || (namesKind && !QUESTION.test(message)));
}

const WHAT_IS_SOUGHT =
  /\b(?:(?:looking|searching|hunting) for|seeking|(?:show|find) me|needs?|wants?|like|you have|there any|got any|get|find|^any)\b(.*?)(?:\b(?:in|near|for|with|under|around|at|on|by|that|where|about|(?<=\w )to)\b|[,.?!]|$)/i;
const A_SPACE =
  /\b(?:(?:work ?)?space|studio|loft|office|(?:work|wood)?shop|room|place|spot|suite|unit|floor|warehouse|storefront|listing|option|sublet)s?\b|\b(?:(?:any|some)(?:thing|where)|sf|sq)\b/i;

/** 'We need a contractor for our SoHo office' seeks something, but no space. */
function seeksSomethingElse(message: string, { setAside }: Reading) {
  const sought = WHAT_IS_SOUGHT.exec(message)?.[1]?.toLowerCase() ?? '';
  const unread = setAside.flatMap(wordsOf);
  return (
    !A_SPACE.test(sought) && wordsOf(sought).some((word) => unread.includes(word) || /^some(?:one|body)$/.test(word))
  );
}

const CALLS_IT_OFF =
  /^(?:i|we)(?:['’]m|['’]re| am| are)? (?:don['’]?t|do not|no longer|not) (?:need|want|looking for) [^,.;]*\W*$/i;
const ASKS_FOR_PEOPLE =
  /^(?:are|is) there (?:any|many|other|a lot of) (?:\w+ )?\w+(?:ists|ers|ians) (?:in|near|around)\b/i;
const OF_THEMSELVES = /\b(?:i|im|we|my|our)\b/i;

/** A message that tells no story, and whose place or price the search would not hold. */
function losesALimit(message: string, { filters }: Reading) {
  if (OF_THEMSELVES.test(message.replace(/\b(?:i|we)(?:['’]\w+| am| are| was| were)? (?:need|want|look)/gi, '')))
    return false;
  const { neighborhood, borough } = readPlaces(new Sentence(message));
  const hasPlace = filters.neighborhood ?? filters.borough ?? filters.notNeighborhood ?? filters.q;
  const hasPrice = filters.maxPrice ?? filters.minPrice ?? filters.maxRate;
  return Boolean((!hasPlace && (neighborhood?.length || borough?.length)) || (!hasPrice && /\$\d/.test(message)));
}

/** How surely the message describes spaces to find. A word such as 'Bushwick' or 'office' also turns up in questions. */
export function searchIntent(message: string, reading: Reading, isListingOpen: boolean): 'sure' | 'likely' | 'none' {
  const { q: text, ...filters } = reading.filters;
  const namesLocation = text !== undefined;
  const q = reading.setAside.join(' ');
  const { type } = filters;
  const hasLimits = namesLocation || paramsWithRole('place', 'limit').some((name) => name in filters);
  if (!hasLimits && Object.keys(filters).length === 0) return 'none';
  if ((!namesLocation && ABOUT_ONE_SPACE.test(message)) || seeksSomethingElse(message, reading)) return 'none';
  if (CALLS_IT_OFF.test(message) || ASKS_FOR_PEOPLE.test(message) || losesALimit(message, reading)) return 'none';

  // Beside a listing, a message is about that one unless it asks for others.
  const asksForOthers =
    Boolean(filters.neighborhood ?? filters.borough ?? text) || PRICE_CAP.test(message) || A_SPACE.test(message);
  if (THIS_SPACE.test(message) || (isListingOpen && (!asksForOthers || /\b(?:it|here)\b/i.test(message))))
    return 'none';

  const asksForSpaces = ASKS_FOR_SPACES.test(message);
  const isQuestion = QUESTION.test(message);
  if (!asksForSpaces && !ASKS_WHERE.test(message)) {
    if (!SEEKS.test(message) && !describesSpaces(message, reading)) return 'none';
    // 'Is heat included?' and 'Can I weld?' are not answered by a list of spaces.
    if (!hasLimits && isQuestion && (isListingOpen || asksFit(filters))) return 'none';
  }
  // 'Can I rent month to month?' and 'What does "pending" mean?' go to the FAQs first.
  const isOfTerms = Object.keys(filters).every((name) => name === 'termMonths') && (!text || /["“]/.test(message));
  if (isQuestion && isOfTerms && !asksForSpaces) return q ? 'none' : 'likely';
  if (!q || namesLocation)
    return hasLimits || (!isQuestion && message.includes(' ')) || (type && asksForSpaces) ? 'sure' : 'likely';
  if (asksForSpaces) return hasLimits || type ? 'likely' : 'none';
  if (isQuestion) return 'none';
  // 'Yoga studio' is a search, and 'my office ceiling is leaking' is not.
  const isTerse = message.split(' ').length <= TERSE_WORDS;
  return (hasLimits && (type || q.split(' ').length < TERSE_WORDS)) || (type && isTerse) ? 'likely' : 'none';
}
