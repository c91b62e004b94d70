import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { calendarFeed } from '#lib/domain/tours/calendar';
import { feedSchema } from '#lib/domain/tours/forms';
import { settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readToken, signToken } from '#lib/server/http/tokens';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { readAgenda } from './read-tours';

const PURPOSE = 'tour-feed';
const PAST_MS = 14 * 86_400_000;

const findFeed = (by: { feed?: string; member?: string; admin?: string }) =>
  resultOf(
    serviceClient().rpc('tour_feed', by),
    z.object({ id: z.string(), landlordId: z.string().nullable() }).nullable(),
  );

/** Null until this person asks for one. */
export async function feedUrlOf(actor: Actor) {
  const feed = await findFeed(isMember(actor) ? { member: actor.id } : { admin: actor.id });
  return feed && `${settings().SITE_URL}/api/tours/feed?token=${signToken(PURPOSE, feed.id)}`;
}

export async function resetFeed(actor: Actor, fields: unknown) {
  const { isWanted } = parseInput(feedSchema, fields);
  const request = { person: actor.id, is_member: isMember(actor), is_wanted: isWanted };
  await resultOf(serviceClient().rpc('reset_tour_feed', request));
  return { done: isWanted ? 'Made a new calendar link.' : 'Ended a calendar link.' };
}

export async function readFeed(token: string, now = new Date()) {
  const id = readToken(PURPOSE, token);
  const feed = id && (await findFeed({ feed: id }));
  if (!feed) throw new Refusal('This calendar link no longer works.', { status: 404 });
  return calendarFeed(await readAgenda(feed.landlordId ?? undefined, new Date(now.getTime() - PAST_MS)));
}
