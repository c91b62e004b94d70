import type { Side } from '#lib/domain/conversations/conversation';
import { isMember, type Actor } from '#lib/server/landlords/current-member';

/** Someone whose sign-in or link has been checked. `id` is the tenant's or the landlord's. */
export type Party = { side: Side; id?: string; author?: string };

export const partyOf = (actor: Actor): Party =>
  isMember(actor)
    ? { side: 'landlord', id: actor.landlord.id, author: actor.email }
    : { side: 'desk', author: actor.email };
