import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { listingIdsSchema } from '#lib/domain/shortlists/forms';
import { LISTS_PER_HOUR } from '#lib/domain/shortlists/limits';
import { shortlistPath, type KnownShortlist } from '#lib/domain/shortlists/pages';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { keyedHash, limitPerHour } from '#lib/server/http/visitor';
import { currentListKey, withListKey } from '#lib/server/listings/list-cookie';
import { tokenFor } from './access';

const FIRST_TITLE = 'Our shortlist';

const knownResult = z.array(
  z.object({ id: z.string(), title: z.string(), round: z.number(), isCollecting: z.boolean() }),
);

/** Gives the team's link, since that is the one that gets copied from the address bar. The owner is known by their browser. */
export async function createShortlist(input: unknown, headers: Headers) {
  const { listingIds } = parseInput(listingIdsSchema, input);
  await limitPerHour(headers, 'new-shortlist', LISTS_PER_HOUR);
  const key = headers.get('idempotency-key');
  const list = await withListKey((browser) => {
    const request = key ? keyedHash(`${browser} ${key}`) : undefined;
    return resultOf(
      serviceClient().rpc('create_shortlist', { browser, named: FIRST_TITLE, listing_ids: listingIds, request }),
    );
  });
  return shortlistPath(tokenFor(list, 'editor', 1));
}

export async function knownShortlists(): Promise<KnownShortlist[]> {
  const browser = await currentListKey();
  const lists = browser ? await resultOf(serviceClient().rpc('browser_shortlists', { browser }), knownResult) : [];
  return lists.map(({ id, round, ...list }) => ({ ...list, path: shortlistPath(tokenFor(id, 'editor', round)) }));
}
