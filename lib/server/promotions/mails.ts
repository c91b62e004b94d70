import { z } from 'zod';
import { withFacts } from '#lib/domain/mail/composer';
import { MAILS } from '#lib/domain/promotions/mails';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readBrought, readPromotion } from './queries';

const facts = z.object({ promotionId: z.string(), subjectId: z.string().nullable(), userId: z.string().nullable() });

async function addressOf(user_id: string, landlord_id: string | null) {
  if (!landlord_id) return null;
  const members = serviceClient().from('landlord_members').select('email').match({ user_id, landlord_id });
  return (await resultOf(members))[0]?.email ?? null;
}

/** A member's is dropped if they have since left. */
export const PROMOTION_MAILS = Object.fromEntries(
  Object.entries(MAILS).map(([template, write]) => [
    template,
    withFacts(facts, async ({ promotionId, subjectId, userId }, settings, siteUrl) => {
      const promotion = await readPromotion(promotionId);
      const member = promotion && userId ? await addressOf(userId, promotion.landlordId) : null;
      if (!promotion || (userId && !member)) return null;
      const brought = promotion.state === 'ended' ? await readBrought(promotion) : null;
      return write({ promotion, brought, subjectId, member, settings, siteUrl });
    }),
  ]),
);
