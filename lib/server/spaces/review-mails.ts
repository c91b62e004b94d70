import { z } from 'zod';
import { titleOf } from '#lib/domain/listings/wording';
import { withFacts } from '#lib/domain/mail/composer';
import { changesDecided, reviewsWaiting } from '#lib/domain/spaces/mails';
import { typedTitle } from '#lib/domain/spaces/proposal';
import { typedSchema } from '#lib/domain/spaces/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const waitingSchema = z.array(z.object({ landlord: z.string(), total: z.number() }));
const placeSchema = z.object({ address: z.string(), unit: z.string().nullable(), floor: z.string().nullable() });
const decidedSchema = z.array(
  z.object({ state: z.string(), reason: z.string().nullable(), typed: typedSchema, listings: placeSchema.nullable() }),
);
const periodSchema = z.object({ userId: z.string(), since: z.string(), until: z.string() });

/** Each says how things stand when it is sent, and is dropped if that leaves nothing to say or nobody to tell. */
export const REVIEW_MAILS = {
  'reviews-waiting': withFacts(z.unknown(), async (_, ...site) => {
    const waiting = await resultOf(serviceClient().rpc('waiting_reviews'), waitingSchema);
    return waiting.length > 0 ? reviewsWaiting(waiting, ...site) : null;
  }),
  'changes-decided': withFacts(periodSchema, async ({ userId, since, until }, ...site) => {
    const database = serviceClient();
    const [member] = await resultOf(database.from('landlord_members').select().eq('user_id', userId));
    if (!member) return null;
    const decided = await resultOf(
      database
        .from('listing_proposals')
        .select('state, reason, typed, listings(address, unit, floor)')
        .eq('landlord_id', member.landlord_id)
        .gte('decided_at', since)
        .lt('decided_at', until)
        .order('decided_at'),
      decidedSchema,
    );
    const decisions = decided.map(({ state, reason, typed, listings }) => ({
      title: listings ? titleOf(listings) : typedTitle(typed),
      isApproved: state === 'approved',
      reason,
    }));
    return decisions.length > 0 ? changesDecided(member.email, decisions, ...site) : null;
  }),
};
