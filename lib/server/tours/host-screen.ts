import { partyOf } from '#lib/server/conversations/party';
import type { Actor } from '#lib/server/landlords/current-member';
import { feedUrlOf } from './feeds';
import { readAgenda, readHostRules, readHostSpaces, readRequests } from './read-tours';

/** `words` narrow the spaces that an open house may be at. */
export async function readHostScreen(actor: Actor, words: string) {
  const [agenda, requests, rules, spaces, feedUrl] = await Promise.all([
    readAgenda(partyOf(actor).id),
    readRequests(actor),
    readHostRules(actor),
    readHostSpaces(actor, words),
    feedUrlOf(actor),
  ]);
  return { agenda, requests, rules, spaces, feedUrl, words };
}
