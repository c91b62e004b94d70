import { z } from 'zod';
import { feesOf, feeTerms } from '#lib/domain/applications/fees';
import { fillBlanks } from '#lib/domain/brand/blanks';
import { supportHours } from '#lib/domain/brand/look';
import { newYorkDate } from '#lib/domain/calendar';
import type { Answer, Trial } from '#lib/domain/chat/answer';
import { MAX_MESSAGE_LENGTH } from '#lib/domain/chat/constants';
import { decideReply, type Context, type Reply } from '#lib/domain/chat/decide-reply';
import { answerFromMarket } from '#lib/domain/chat/market-answer';
import { withoutMyList } from '#lib/domain/chat/without-my-list';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { readSearch } from '#lib/domain/search/read-search';
import { filtersOf, searchUrl, type Search } from '#lib/domain/search/search-url';
import { claimBlanks } from '#lib/domain/site/claims';
import { brandName, BRANDS } from '#lib/domain/site/site';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerMinute, requestBrand } from '#lib/server/http/visitor';
import { getListingPage } from '#lib/server/listings/queries';
import { getMarketSummary } from '#lib/server/market/queries';
import { cached } from '#lib/server/site/cache';
import { getCatalogue, getSiteSettings } from '#lib/server/site/queries';
import { answerSearch, TO_FILTERS } from './answer-search';
import { readActiveFaqs } from './queries';

const MESSAGES_PER_MINUTE = 120;

const MAX_SEARCH_LENGTH = 12_000;
const BAD_SEARCH = 'search must be the search of an earlier answer';
const BAD_LISTING = 'listing must be the slug of a listing';

const searchSchema = z
  .string(BAD_SEARCH)
  .max(MAX_SEARCH_LENGTH, BAD_SEARCH)
  .transform((query) => readSearch(new URLSearchParams(query)))
  .refine(({ problems }) => problems.length === 0, BAD_SEARCH)
  .transform(({ search }): Search => ({ ...filtersOf(search), sort: search.sort, typed: search.typed }));

const messageSchema = z.object({
  message: z
    .string('Please type a message')
    .overwrite((text) => text.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim())
    .min(1, 'Please type a message')
    .max(MAX_MESSAGE_LENGTH, `Please keep a message to ${MAX_MESSAGE_LENGTH} characters`),
  search: searchSchema.optional(),
  listing: z
    .string(BAD_LISTING)
    .regex(/^[\w-]{1,300}$/, BAD_LISTING)
    .optional(),
});

const getFaqs = cached('faqs', 'faqs', readActiveFaqs);

async function asOffered<Faq extends { answer: string }>(faqs: Faq[], brand: string) {
  const settings = await getSiteSettings();
  const blanks = {
    fees: feeTerms(feesOf(settings)),
    hours: supportHours(brand, settings),
    ...claimBlanks(brandName(brand, settings), settings),
  };
  const filled = faqs.map((faq) => ({ ...faq, answer: fillBlanks(faq.answer, blanks).trim() }));
  return settings.notepad_enabled ? filled : withoutMyList(filled);
}

/** A space that is off the market takes no inquiry, so the contact form names it. */
function passOn(question: string, listing?: Listing): Answer['passOn'] {
  if (!listing) return { question };
  if (listing.isWithdrawn || listing.status === 'leased') return { question: `${titleOf(listing)}: ${question}` };
  return { question, listing: toSavedListing(listing) };
}

async function answerOf(reply: Reply, message: string, context: Context = {}): Promise<Answer> {
  const today = newYorkDate(new Date());
  switch (reply.kind) {
    case 'search':
      return answerSearch(reply, context, today);
    case 'market': {
      const [market, { isSample }] = await Promise.all([getMarketSummary(), getCatalogue()]);
      const link = { href: searchUrl(reply.about), label: 'See the spaces' };
      return { text: answerFromMarket(reply.about, market, { today, isSample }), link };
    }
    case 'listing':
      return { text: reply.text, ...(!reply.isComplete && { passOn: passOn(message, context.listing) }) };
    case 'unknown':
      return { text: reply.text, link: TO_FILTERS, passOn: passOn(message, context.listing) };
    default:
      return { text: reply.text };
  }
}

export async function answerMessage(input: unknown, headers: Headers): Promise<Answer> {
  const { message, search, listing: slug } = parseInput(messageSchema, input);
  if (!(await getSiteSettings()).chatbot_enabled) throw new Refusal('The chatbot is switched off.', { status: 403 });
  await limitPerMinute(headers, 'chat', MESSAGES_PER_MINUTE);

  const faqs = await getFaqs().catch((error) => logProblem('faqs-not-loaded', error));
  const context = { lastSearch: search, listing: slug ? (await getListingPage(slug))?.listing : undefined };
  const reply = decideReply(
    message,
    await asOffered(faqs ?? [], requestBrand(headers)),
    newYorkDate(new Date()),
    context,
  );
  if (reply.kind === 'unknown' && reply.capture) {
    const capture = serviceClient()
      .from('unknown_questions')
      .insert({ question: message, user_context: 'chatbot_interaction' });
    await resultOf(capture).catch((error) => logProblem('question-not-captured', error));
  }
  return answerOf(reply, message, context);
}

/** What a visitor would be told, even while the chatbot is off. Records nothing. */
export async function tryMessage(typed: string | null): Promise<Trial | null> {
  const message = messageSchema.safeParse({ message: typed }).data?.message;
  if (!message) return null;
  const faqs = await asOffered(await readActiveFaqs(), BRANDS[0]);
  const reply = decideReply(message, faqs, newYorkDate(new Date()));
  const faq = reply.kind === 'faq' ? faqs.find(({ answer }) => answer === reply.text) : undefined;
  return { message, kind: reply.kind, faq, answer: await answerOf(reply, message) };
}
