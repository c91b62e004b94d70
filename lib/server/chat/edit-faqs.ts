import { z } from 'zod';
import { editConflict } from '#lib/domain/admin/outcome';
import { newYorkDate } from '#lib/domain/calendar';
import { decideReply } from '#lib/domain/chat/decide-reply';
import { faqSchema, MAX_FAQS } from '#lib/domain/chat/faq-form';
import { plural } from '#lib/domain/format';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { readActiveFaqs, readFaq, readUnknownQuestion } from './queries';

const LIST = '/admin/chatbot-faq';
const UNANSWERED = `${LIST}?view=unanswered`;
const shownSchema = z.object({ id: z.guid(), version: z.coerce.number().pipe(z.int32()) });

async function store({ database }: Admin, { settles, ...faq }: z.output<typeof faqSchema>) {
  const id = await resultOf(database.rpc('save_faq', { faq, settles: settles ? [settles] : [], most: MAX_FAQS }));
  return `${LIST}/${id}`;
}

export async function saveFaq(admin: Admin, input: unknown) {
  const faq = parseInput(faqSchema, input);
  const others = (await readActiveFaqs()).filter(({ id }) => id !== faq.id);
  const href = await store(admin, faq);
  const reply = decideReply(faq.question, [...others, faq], newYorkDate(new Date()));
  const isReached = !faq.is_active || (reply.kind === 'faq' && reply.text === faq.answer);
  const warning = isReached ? '' : ' The chatbot replies differently to that wording: try it, and reword it.';
  return { done: `Saved the answer to “${faq.question}”.${warning}`, href, redirect: faq.settles ? UNANSWERED : LIST };
}

export async function switchFaq(admin: Admin, input: unknown) {
  const { id, version } = parseInput(shownSchema, input);
  const faq = await readFaq(admin.database, id);
  if (!faq) throw editConflict();
  const href = await store(admin, { ...faq, version, is_active: !faq.is_active });
  return { done: `Switched ${faq.is_active ? 'off' : 'on'} the answer to “${faq.question}”.`, href };
}

export async function deleteFaq({ database }: Admin, input: unknown) {
  const { id, version } = parseInput(shownSchema, input);
  const question = await resultOf(database.rpc('delete_faq', { faq_id: id, shown_version: version }));
  return { done: `Deleted the answer to “${question}”.`, redirect: LIST };
}

/** Makes an unknown question one more way to ask an existing answer. */
export async function attachQuestion(admin: Admin, input: Record<string, unknown>) {
  const [faq, asked] = await Promise.all([
    readFaq(admin.database, input.id),
    readUnknownQuestion(admin.database, input.settles),
  ]);
  if (!faq) throw new Refusal('Choose an answer.', { field: 'id' });
  if (!asked) throw new Refusal('Someone has dealt with that question already.');
  const phrasings = [...faq.phrasings, asked.question].join('\n');
  const changed = parseInput(faqSchema, { ...faq, phrasings, is_active: String(faq.is_active), settles: asked.id });
  const href = await store(admin, changed);
  return { done: `Added another way to ask “${faq.question}”.`, href, redirect: UNANSWERED };
}

/** The record of changes does not quote them, since visitors may have typed personal details. */
export async function dismissQuestions({ database }: Admin, { ids }: Record<string, unknown>) {
  const question_ids = parseInput(z.array(z.guid()).max(100), String(ids).split(' '));
  const dismissed = await resultOf(database.rpc('dismiss_questions', { question_ids }));
  return { done: `Dismissed ${plural(dismissed, 'unanswered question')}.`, href: UNANSWERED };
}
