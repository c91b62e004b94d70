import { z } from 'zod';
import { paragraphs } from '#lib/domain/typed-text';
import { uploadSchemaOf } from '#lib/domain/uploads/schemas';
import { ATTACHMENT_BYTES, MAX_ATTACHMENTS, TOO_MANY_ATTACHMENTS } from './attachments';
import { MESSAGE_LENGTH } from './conversation';

const RELOAD = 'Please reload the page and try again.';
const WRITE = 'Please write a message, or attach a file.';
const id = z.guid(RELOAD);

/** Anything that is no JSON is then refused as no list. */
function fromJson(sent: unknown): unknown {
  try {
    return sent ? JSON.parse(String(sent)) : [];
  } catch {
    return null;
  }
}

export const conversationIdSchema = z.object({ conversationId: id });

export const seenSchema = conversationIdSchema.extend({ version: z.coerce.number(RELOAD).pipe(z.int32(RELOAD)) });

const attachmentSchema = uploadSchemaOf(ATTACHMENT_BYTES).extend({ name: z.string(RELOAD).max(1000, RELOAD) });
export type SentAttachment = z.infer<typeof attachmentSchema>;

export const messageSchema = seenSchema
  .extend({
    body: z
      .string(WRITE)
      .check(paragraphs)
      .max(MESSAGE_LENGTH, `Please keep it to ${MESSAGE_LENGTH.toLocaleString('en-US')} characters.`),
    attachments: z.preprocess(fromJson, z.array(attachmentSchema, RELOAD).max(MAX_ATTACHMENTS, TOO_MANY_ATTACHMENTS)),
  })
  .refine(({ body, attachments }) => body || attachments.length > 0, { message: WRITE, path: ['body'] });

export const handingSchema = conversationIdSchema.extend({ landlordId: id.optional() });
export const handingAllSchema = z.object({ landlordId: id, isHanded: z.stringbool(RELOAD) });
export const leadIdSchema = z.object({ leadId: id });
export const leadAnswerSchema = leadIdSchema.extend({ isTheirs: z.stringbool(RELOAD) });
export const tenantIdSchema = z.object({ tenantId: id });
