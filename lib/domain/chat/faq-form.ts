import { z } from 'zod';
import { MAX_MESSAGE_LENGTH } from './constants';

/** Every message is compared with every answer, in one read. */
export const MAX_FAQS = 500;
export const MAX_ANSWER_LENGTH = 2000;
const MAX_PHRASINGS = 50;

const oneLine = (text: string) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

const text = (name: string, max: number) =>
  z
    .string(`Write ${name}.`)
    .overwrite(oneLine)
    .regex(/[\p{L}\p{N}]/u, `Write ${name}.`)
    .max(max, `Keep ${name} to ${max} characters.`);

export const faqSchema = z.object({
  id: z.guid().optional(),
  version: z.coerce.number().pipe(z.int32()).optional(),
  question: text('the question', MAX_MESSAGE_LENGTH),
  answer: text('the answer', MAX_ANSWER_LENGTH),
  phrasings: z
    .string()
    .default('')
    .transform((lines) => [...new Set(lines.split('\n').map(oneLine))].filter(Boolean))
    .pipe(
      z
        .array(text('each other way to ask it', MAX_MESSAGE_LENGTH))
        .max(MAX_PHRASINGS, `Keep to ${MAX_PHRASINGS} other ways to ask it.`),
    ),
  is_active: z.stringbool().default(false),
  /** The unknown question that this answers. */
  settles: z.guid().optional(),
});

export type StoredFaq = {
  id: string;
  version: number;
  question: string;
  answer: string;
  phrasings: string[];
  is_active: boolean;
};
