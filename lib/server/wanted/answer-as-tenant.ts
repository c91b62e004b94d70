import { parseInput } from '#lib/domain/parse-input';
import { tenantChangeSchema } from '#lib/domain/wanted/forms';
import { MAX_LIVE_POSTS, POST_DAYS } from '#lib/domain/wanted/limits';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireTenant } from '#lib/server/conversations/tenant-links';

/** A press of a button beside a post or an offer. Agreeing also gives the conversation that it opened. */
export async function answerAsTenant(
  fields: Record<string, unknown>,
): Promise<{ done: string; conversationId?: string }> {
  const { id: tenant } = await requireTenant(fields.token);
  const request = parseInput(tenantChangeSchema, fields);
  const database = serviceClient();
  switch (request.change) {
    case 'put-up':
      await resultOf(
        database.rpc('put_up_wanted_post', {
          tenant,
          post: request.postId,
          days: POST_DAYS,
          most_live: MAX_LIVE_POSTS,
        }),
      );
      return { done: `Your post is up for ${POST_DAYS} days from today.` };
    case 'withdraw':
      await resultOf(database.rpc('withdraw_wanted_post', { tenant, post: request.postId }));
      return { done: 'Your post is down.' };
    case 'decline':
      await resultOf(database.rpc('decline_wanted_offer', { tenant, offer_id: request.offerId }));
      return { done: 'You declined. They were not told who you are.' };
    case 'agree': {
      const answer = { tenant, offer_id: request.offerId, tenant_name: request.name, words: request.message };
      return {
        done: 'You agreed to talk.',
        conversationId: await resultOf(database.rpc('agree_to_wanted_offer', answer)),
      };
    }
  }
}
