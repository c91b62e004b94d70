import { z } from 'zod';

export const landlordLinkSchema = z.object({ slug: z.string(), name: z.string() });
export type LandlordLink = z.infer<typeof landlordLinkSchema>;

/** `minutes` is null while too few have been answered, or when half were not. */
export const replyTimeSchema = z.object({ tenants: z.number(), replies: z.number(), minutes: z.number().nullable() });
export type ReplyTime = z.infer<typeof replyTimeSchema>;

export const landlordProfileSchema = landlordLinkSchema.extend({
  about: z.string(),
  isSample: z.boolean(),
  replyTime: replyTimeSchema,
});
export type LandlordProfile = z.infer<typeof landlordProfileSchema>;

const wordsSchema = z.object({ name: z.string(), about: z.string() });
export type PageWords = z.infer<typeof wordsSchema>;

/** A row of landlord_pages, as its landlord and the operator see it. */
export const pageStateSchema = z
  .object({
    landlord_id: z.string(),
    is_on: z.boolean(),
    is_public: z.boolean(),
    is_waiting: z.boolean(),
    slug: z.string().nullable(),
    name: z.string().nullable(),
    about: z.string().nullable(),
    proposal: wordsSchema.nullable(),
    declined_note: z.string().nullable(),
    version: z.number(),
  })
  .transform(({ name, about, proposal, version, ...row }) => ({
    landlordId: row.landlord_id,
    isOn: row.is_on,
    isWaiting: row.is_waiting,
    publicSlug: row.is_public ? row.slug : null,
    published: name === null ? null : { name, about: about ?? '' },
    declinedNote: row.declined_note,
    proposal,
    version,
  }));
export type PageState = z.infer<typeof pageStateSchema>;
