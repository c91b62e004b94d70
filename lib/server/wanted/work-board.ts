import type { Done } from '#lib/domain/admin/outcome';
import { parseInput } from '#lib/domain/parse-input';
import { boardChangeSchema } from '#lib/domain/wanted/forms';
import { DESK_WANTED_PAGE } from '#lib/domain/wanted/pages';
import { resultOf } from '#lib/gateways/supabase/result';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';

async function offered(outcome: string) {
  if (outcome === 'held') return 'Offered the space. The leasing desk reads it before the tenant does.';
  if (outcome === 'sample') return 'Offered the space. This is a sample post, so nobody is mailed.';
  return (await mailWaitsUntil())
    ? 'Offered the space. It is on the tenant’s page, but the site cannot mail them yet.'
    : 'Offered the space. The tenant will be mailed.';
}

/** Offers a space, takes an offer back or sets a post aside, for a landlord or for the desk. */
export async function workBoard(actor: Actor, fields: unknown): Promise<Done> {
  const request = parseInput(boardChangeSchema, fields);
  const { database } = actor;
  const as_desk = !isMember(actor);
  const href = as_desk ? DESK_WANTED_PAGE : undefined;
  switch (request.change) {
    case 'offer': {
      const offer = { as_desk, post: request.postId, listing: request.listingId, words: request.message };
      return { done: await offered(await resultOf(database.rpc('offer_space', offer))), href };
    }
    case 'take-back':
      await resultOf(database.rpc('take_back_offer', { as_desk, offer_id: request.offerId }));
      return { done: 'Took back an offer.', href };
    case 'set-aside':
      await resultOf(database.rpc('set_post_aside', { as_desk, post: request.postId, is_aside: request.isAside }));
      return { done: request.isAside ? 'Set a post aside.' : 'Brought a post back.', href };
  }
}
