import type { Listing } from '#lib/domain/listings/listing';
import { parseSearch } from '#lib/domain/search/plain-english/parse-search';
import type { Search } from '#lib/domain/search/search-url';
import { narrowed, readChangedLimit, readFollowUp, type FollowUp } from './follow-up';
import { answerFromListing, asksOfListing } from './listing-answer';
import { readRentQuestion, type RentQuestion } from './market-answer';
import { matchFaq, type Faq } from './match-faq';
import { questionBehind, readOrder, withoutCourtesy } from './requests';
import { A_REMARK, PRICE_CAP, QUESTION, searchIntent } from './search-intent';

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
const UNCLEAR_REPLY =
  'I am not sure which figure to change. Tell me the new limit, such as "under $4,000" or "over 800 sf".';
const CAPTURE_LONGER_THAN = 10;

const GREETING =
  /^(?:\W*(?:hi+|he+y+a?|hel+o+|hiya|howdy|yo|hola|greetings|good (?:morning|afternoon|evening|day)|how are you(?: doing| today)?|how['’]?s it going|what['’]?s up)\b(?!-\w)(?: (?:there|all|everyone|team|guys|folks|again)\b)?)+[\s,.!?:;)-]*/i;
const THANKS =
  /\b(?:(?:many )?(?:thanks?(?: you| u)?|thankyou|thx|thnx|tysm|ty)|cheers|(?:i |much )?appreciated?(?: it| that)?)\b(?: (?:so much|very much|a lot|a ton|again|in advance|for (?:the|your|all the) (?:help|info|information|time|answer)|for helping)\b)*[,.!]*/gi;
const PLEASANTRIES =
  /\b(?:ok(?:ay)?|great|perfect|awesome|cool|nice|got it|no|yes|bye|(?:that|this)(?:['’]?s| is| was)? (?:all|it|helps|helped|(?:very |really )?helpful|great))\b/gi;

const ASKS_FOR_HELP = /\b(?:help|need|about|looking for)/i;
/** With a listing open these ask about that space, which no general answer knows. */
const IS_ONE = /^(?:is|does|has|was) (?:it|this|that)\b(?! (?:web)?site| service| possible| true| ok)/i;
const HOW_MUCH = /^how much (?!space|room)/i;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

const isOfListing = (message: string, { listing }: Context) =>
  listing && (IS_ONE.test(message) || HOW_MUCH.test(message) || asksOfListing(message, listing));

/** A reply from the open listing, the market figures or the last search. Each takes only what it wholly understands. */
function replyFromFacts(message: string, today: string, { listing, lastSearch }: Context): Reply | null {
  const changed = readChangedLimit(message, lastSearch, listing);
  if (changed === 'unclear') return { kind: 'unknown', text: UNCLEAR_REPLY, capture: false };
  if (changed) return { kind: 'search', filters: changed };
  const about = readRentQuestion(message, today, listing, lastSearch);
  if (about) return { kind: 'market', about };
  const facts = listing && answerFromListing(message, listing, today);
  if (facts) return { kind: 'listing', ...facts };
  const followUp = readFollowUp(message, today, lastSearch, listing);
  return followUp && { kind: 'search', ...followUp };
}

export function decideReply(text: string, faqs: readonly Faq[], today: string, context: Context = {}): Reply {
  const typed = text.replace(/\s+/g, ' ').trim();
  const afterGreeting = typed.replace(GREETING, '');
  const afterThanks = afterGreeting.replace(THANKS, '').trim();
  const message = withoutCourtesy(afterThanks);
  if (afterThanks !== afterGreeting && !hasWords(message.replace(PLEASANTRIES, '')))
    return { kind: 'thanks', text: THANKS_REPLY };
  if (afterGreeting !== typed && !hasWords(message)) return { kind: 'greeting', text: GREETING_REPLY };

  const question = questionBehind(message);
  const fromFacts = question ? null : replyFromFacts(message, today, context);
  if (fromFacts) return fromFacts;

  const order = question || IS_ONE.test(message) || A_REMARK.test(message) ? null : readOrder(message);
  const reading = parseSearch(order?.rest ?? message, today);
  const filters = narrowed(context.lastSearch, order?.rest ?? message, today) ?? {
    ...reading.filters,
    ...(reading.setAside.length + reading.notes.length > 0 && { typed: message }),
  };
  if (order && reading.setAside.length === 0) return { kind: 'search', filters: { ...filters, sort: order.sort } };

  const intent = question ? 'none' : searchIntent(message, reading, Boolean(context.listing));
  const isSearch = intent === 'sure' || (!question && PRICE_CAP.test(message));
  const faq = isSearch || (!question && isOfListing(message, context)) ? null : matchFaq(question ?? message, faqs);
  if (faq) return { kind: 'faq', text: faq.answer };
  if (intent !== 'none') return { kind: 'search', filters };

  const capture = QUESTION.test(typed) || ASKS_FOR_HELP.test(typed) || typed.length > CAPTURE_LONGER_THAN;
  return { kind: 'unknown', text: UNKNOWN_REPLY, capture };
}
