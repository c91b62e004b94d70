import { z } from 'zod';

export const signInLinkSchema = z.object({
  id: z.string(),
  email: z.string(),
  nextPage: z.string().nullable(),
  expiresAt: z.string(),
  landlord: z.object({ id: z.string(), name: z.string() }),
  invitationId: z.string().nullable(),
  invitedBy: z.string().nullable(),
  belongsElsewhere: z.boolean(),
});
export type SignInLink = z.infer<typeof signInLinkSchema>;

const listedLandlordSchema = z.object({
  id: z.string(),
  name: z.string(),
  isReviewed: z.boolean(),
  isSample: z.boolean(),
  members: z.number(),
  invited: z.number(),
  onMarket: z.number(),
});
export type ListedLandlord = z.infer<typeof listedLandlordSchema>;
export const landlordListSchema = z.object({ total: z.number(), rows: z.array(listedLandlordSchema) });

/** A member, or someone who is invited. `since` is when they joined, or were last invited. */
export type Person = { email: string; since: string; state: 'member' | 'invited' | 'expired' };

/** The landlord that an address leads to. Until `hasJoined`, it is only invited. */
export const workspaceSchema = z.object({
  id: z.string(),
  name: z.string(),
  isSample: z.boolean(),
  hasJoined: z.boolean(),
  invitationId: z.string().nullable(),
});
export type Workspace = z.infer<typeof workspaceSchema>;
