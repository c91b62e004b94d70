import { asksFit } from '#lib/domain/fit/fit-query';
import { paramsWithRole } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { parseSearch, type Reading } from '#lib/domain/search/plain-english/parse-search';
import type { Search } from '#lib/domain/search/search-url';
import { readFollowUp, type FollowUp } from './follow-up';
import { answerFromListing } from './listing-answer';
import { readRentQuestion, type RentQuestion } from './market-answer';
import { matchFaq, type Faq } from './match-faq';
import { questionBehind, readOrder } from './requests';

export type Reply =
  | { kind: 'greeting' | 'thanks' | 'faq'; text: string }
  | ({ kind: 'search' } & FollowUp)
  | { kind: 'listing'; text: string; isComplete: boolean }
  | { kind: 'market'; about: RentQuestion }
  | { kind: 'unknown'; text: string; capture: boolean };

/** The listing whose page is open, and the search that the conversation last ran. */
export type Context = { listing?: Listing; lastSearch?: Search };

const GREETING_REPLY = 'Hello! How can I help you today?';
const THANKS_REPLY = "You're welcome! Is there anything else I can help you with?";
const UNKNOWN_REPLY =
  'I don\'t have an answer for that yet, but I can pass your question on to our team. You can also use the filters on the homepage to browse by neighborhood, price and size, or describe a space to me, such as "studio in Bushwick under $2,500".';
const CAPTURE_LONGER_THAN = 10;
const TERSE_WORDS = 3;

const GREETING =
  /^(?:\W*(?:hi+|he+y+a?|hel+o+|hiya|howdy|yo|hola|greetings|good (?:morning|afternoon|evening|day)|how are you(?: doing| today)?|how['’]?s it going|what['’]?s up)\b(?!-\w)(?: (?:there|all|everyone|team|guys|folks|again)\b)?)+[\s,.!?:;)-]*/i;
const THANKS =
  /\b(?:(?:many )?(?:thanks?(?: you| u)?|thankyou|thx|thnx|tysm|ty)|cheers|(?:i |much )?appreciated?(?: it| that)?)\b(?: (?:so much|very much|a lot|a ton|again|in advance|for (?:the|your|all the) (?:help|info|information|time|answer)|for helping)\b)*[,.!]*/gi;
const PLEASANTRIES =
  /\b(?:ok(?:ay)?|great|perfect|awesome|cool|nice|got it|no|yes|bye|(?:that|this)(?:['’]?s| is| was)? (?:all|it|helps|helped|(?:very |really )?helpful|great))\b/gi;

const PRICE_CAP = /\b(?:under|less than|below) \$? ?\d|\$ ?[\d,.]+k? ?(?:\/ ?|per |a )mo(?:nth)?\b/i;
const QUESTION =
  /\?|^(?:who|what|when|where|why|which|how|is|are|am|can|could|do|does|did|will|would|should|may)(?:['’]?s)?\b/i;
/** 'Does it come furnished?' asks about one space, which no list of others answers. */
const ABOUT_ONE_SPACE =
  /^(?:(?:where|when|why|who|(?:how|what) \w+(?: \w+){0,2}) )?(?:is|are|does|do|has|will) (?:the|it|this|that|they)\b/i;
const ASKS_FOR_HELP = /\b(?:help|need|about|looking for)/i;
const ASKS_FOR_SPACES =
  /\b(?:looking for|searching for|show me|find me|(?:need|want|like) an?|do you have|got any|(?:is|are) there any)\b|^(?:any|anything|find|search)\b/i;

const ASKS_WHERE = /^(?:where (?:can|could)|(?:which|what) (?:spaces|studios|lofts|offices))\b/i;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** How surely the message describes spaces to find. A word such as 'Bushwick' or 'office' also turns up in questions. */
function searchIntent(
  message: string,
  { filters: { q: text, ...filters }, setAside }: Reading,
): 'sure' | 'likely' | 'none' {
  const namesLocation = text !== undefined;
  const q = setAside.join(' ');
  const { type } = filters;
  const hasLimits = namesLocation || paramsWithRole('place', 'limit').some((name) => name in filters);
  if (!hasLimits && (Object.keys(filters).length === 0 || ABOUT_ONE_SPACE.test(message))) return 'none';

  const asksForSpaces = ASKS_FOR_SPACES.test(message);
  const isQuestion = QUESTION.test(message);
  // 'Is heat included?' and 'Can I weld?' are not answered by a list of spaces.
  if (isQuestion && !hasLimits && !asksForSpaces && asksFit(filters) && !ASKS_WHERE.test(message)) return 'none';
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

/** A reply from the open listing, the market figures or the last search. Each takes only what it wholly understands. */
function replyFromFacts(message: string, today: string, { listing, lastSearch }: Context): Reply | null {
  const about = readRentQuestion(message, today, listing);
  if (about) return { kind: 'market', about };
  const facts = listing && answerFromListing(message, listing, today);
  if (facts) return { kind: 'listing', ...facts };
  const followUp = readFollowUp(message, today, lastSearch, listing);
  return followUp && { kind: 'search', ...followUp };
}

export function decideReply(text: string, faqs: readonly Faq[], today: string, context: Context = {}): Reply {
  const typed = text.replace(/\s+/g, ' ').trim();
  const afterGreeting = typed.replace(GREETING, '');
  const message = afterGreeting.replace(THANKS, '').trim();
  if (message !== afterGreeting && !hasWords(message.replace(PLEASANTRIES, '')))
    return { kind: 'thanks', text: THANKS_REPLY };
  if (afterGreeting !== typed && !hasWords(message)) return { kind: 'greeting', text: GREETING_REPLY };

  const question = questionBehind(message);
  const fromFacts = question ? null : replyFromFacts(message, today, context);
  if (fromFacts) return fromFacts;

  const order = question ? null : readOrder(message);
  const reading = parseSearch(order?.rest ?? message, today);
  const filters = { ...reading.filters, ...(reading.setAside.length + reading.notes.length > 0 && { typed: message }) };
  if (order && reading.setAside.length === 0) return { kind: 'search', filters: { ...filters, sort: order.sort } };

  const intent = question ? 'none' : searchIntent(message, reading);
  const isSearch = intent === 'sure' || (!question && PRICE_CAP.test(message));
  const faq = isSearch ? null : matchFaq(question ?? message, faqs);
  if (faq) return { kind: 'faq', text: faq.answer };
  if (intent !== 'none') return { kind: 'search', filters };

  const capture = QUESTION.test(typed) || ASKS_FOR_HELP.test(typed) || typed.length > CAPTURE_LONGER_THAN;
  return { kind: 'unknown', text: UNKNOWN_REPLY, capture };
}
