import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import type { Answer, Trial } from '#lib/domain/chat/answer';
import { MAX_MESSAGE_LENGTH } from '#lib/domain/chat/constants';
import { decideReply, type Reply } from '#lib/domain/chat/decide-reply';
import { withoutMyList } from '#lib/domain/chat/without-my-list';
import { count, plural } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { chipsOf } from '#lib/domain/search/chips';
import { leftoversOf } from '#lib/domain/search/interpret-search';
import type { ListingPage } from '#lib/domain/search/results';
import { searchUrl } from '#lib/domain/search/search-url';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerMinute } from '#lib/server/http/visitor';
import { nearestMatches, searchListings } from '#lib/server/search/search-listings';
import { cached } from '#lib/server/site/cache';
import { getSiteSettings } from '#lib/server/site/queries';
import { readActiveFaqs } from './queries';

const MATCHES_SHOWN = 3;
const MESSAGES_PER_MINUTE = 120;

const messageSchema = z.object({
  message: z
    .string('Please type a message')
    .overwrite((text) => text.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim())
    .min(1, 'Please type a message')
    .max(MAX_MESSAGE_LENGTH, `Please keep a message to ${MAX_MESSAGE_LENGTH} characters`),
});

const getFaqs = cached('faqs', 'faqs', readActiveFaqs);

const asOffered = async <Faq extends { answer: string }>(faqs: Faq[]) =>
  (await getSiteSettings()).notepad_enabled ? faqs : withoutMyList(faqs);

function withMatches(text: string, filters: Filters, { total, listings }: ListingPage): Answer {
  const label = total > 1 ? `See all ${count(total)}` : 'See it in search';
  return { text, listings: listings.map(toSavedListing), link: { href: searchUrl(filters), label } };
}

async function answerSearch(asked: Filters): Promise<Answer> {
  const wish = chipsOf(asked)
    .map(({ label }) => label)
    .join(' · ');
  const filters: Filters = { availability: 'available', ...asked };
  const page = await searchListings({ ...filters, pageSize: MATCHES_SHOWN });
  const noun = asked.availability ? 'space' : 'available space';
  if (page.total > 0)
    return withMatches(`I found ${plural(page.total, noun)}${wish && ` for ${wish}`}.`, filters, page);

  const nearest = await nearestMatches(asked, MATCHES_SHOWN);
  const nothing = `I found no ${noun}${wish && ` for ${wish}`}`;
  if (nearest) return withMatches(`${nothing}, so I ${nearest.eased}.`, nearest.filters, nearest);
  return {
    text: `${nothing}. Try the filters on the homepage.`,
    link: { href: '/#search-filters', label: 'Go to the filters' },
  };
}

async function answerOf(reply: Reply): Promise<Answer> {
  if (reply.kind === 'search') {
    const answer = await answerSearch(reply.filters);
    return { ...answer, text: [answer.text, ...leftoversOf(reply.filters, newYorkDate(new Date())).notes].join(' ') };
  }
  if (reply.kind !== 'unknown') return { text: reply.text };
  return { text: reply.text, link: { href: '/#search-filters', label: 'Go to the filters' } };
}

export async function answerMessage(input: unknown, headers: Headers): Promise<Answer> {
  const { message } = parseInput(messageSchema, input);
  if (!(await getSiteSettings()).chatbot_enabled) throw new Refusal('The chatbot is switched off.', { status: 403 });
  await limitPerMinute(headers, 'chat', MESSAGES_PER_MINUTE);

  const faqs = await getFaqs().catch((error) => logProblem('faqs-not-loaded', error));
  const reply = decideReply(message, await asOffered(faqs ?? []), newYorkDate(new Date()));
  if (reply.kind === 'unknown' && reply.capture) {
    const capture = serviceClient()
      .from('unknown_questions')
      .insert({ question: message, user_context: 'chatbot_interaction' });
    await resultOf(capture).catch((error) => logProblem('question-not-captured', error));
  }
  return answerOf(reply);
}

/** What a visitor would be told, even while the chatbot is off. Records nothing. */
export async function tryMessage(typed: string | null): Promise<Trial | null> {
  const message = messageSchema.safeParse({ message: typed }).data?.message;
  if (!message) return null;
  const faqs = await asOffered(await readActiveFaqs());
  const reply = decideReply(message, faqs, newYorkDate(new Date()));
  const faq = reply.kind === 'faq' ? faqs.find(({ answer }) => answer === reply.text) : undefined;
  return { message, kind: reply.kind, faq, answer: await answerOf(reply) };
}
