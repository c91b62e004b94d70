import { z } from 'zod';
import { unknownQuestionSchema } from '#lib/domain/chat/shapes';
import { anonClient, type Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const QUESTIONS_PER_PAGE = 25;

/** What the chatbot answers from: a visitor can read only the answers that are switched on. */
export const readActiveFaqs = () =>
  resultOf(
    anonClient().from('chatbot_faqs').select('id, question, answer, phrasings').order('created_at').order('question'),
  );

/** Newest first. There are at most MAX_FAQS. */
export const readAllFaqs = (database: Client) =>
  resultOf(database.from('chatbot_faqs').select().order('created_at', { ascending: false }).order('question'));

const isId = (id: unknown): id is string => z.guid().safeParse(id).success;

export const readFaq = async (database: Client, id: unknown) =>
  isId(id) ? resultOf(database.from('chatbot_faqs').select().eq('id', id).maybeSingle()) : null;

export const readUnknownQuestion = async (database: Client, id: unknown) =>
  isId(id) ? resultOf(database.from('unknown_questions').select('id, question').eq('id', id).maybeSingle()) : null;

const unansweredResult = z.object({ total: z.number(), rows: z.array(unknownQuestionSchema) });

export async function readUnknownQuestions(database: Client, words: string, page: number) {
  const query = { words, skip: (page - 1) * QUESTIONS_PER_PAGE, take: QUESTIONS_PER_PAGE };
  const found = await resultOf(database.rpc('unanswered_questions', query), unansweredResult);
  return { ...found, page, pageSize: QUESTIONS_PER_PAGE };
}
