import { revalidateTag, unstable_cache } from 'next/cache';
import { cache } from 'react';
import { purgeReplies } from '#lib/gateways/reply-cache';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { followConnections, loadConnections } from '#lib/server/keys/connections';
import { knownPages } from './known-pages';

/** The rows of content_versions, which triggers bump. */
type Topic = 'listings' | 'settings' | 'faqs' | 'records' | 'courses' | 'artists' | 'articles';

// Edits expire a page at once. This is for what changes with the clock: badges, pins and the featured shuffle.
const FRESH_SECONDS = 300;

/** Caches a query, and every page that reads it, until its topic changes. */
export function cached<Args extends unknown[], Result>(
  name: string,
  topic: Topic | Topic[],
  query: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  async function run(...args: Args) {
    await followConnections();
    return query(...args);
  }
  return cache(unstable_cache(run, [name, String(query)], { tags: [topic].flat(), revalidate: FRESH_SECONDS }));
}

// On globalThis, since each route has its own copy of this module.
const holder = globalThis as { seenVersions?: Map<string, number> };

/**
 * Whether an instance has already expired this version's pages. The note of it is in the data cache itself, so it is
 * shared by exactly those instances that share the pages: all of them on Vercel, and none on plain Node.
 */
async function wasExpiredBefore(topic: string, version: number) {
  const now = Date.now();
  const firstSeenAt = await unstable_cache(async () => Date.now(), ['version-seen', topic, String(version)])();
  return firstSeenAt < now;
}

/** Expires what has changed since this process, or one that shares its cache, last looked. Call it from a handler. */
export async function expireChangedPages() {
  const seen = (holder.seenVersions ??= new Map());
  const versions = await resultOf(serviceClient().rpc('current_content_versions'));
  const unseen = versions.filter(({ topic, version }) => seen.get(topic) !== version);
  // First, or a page could be made again with the keys that were replaced.
  if (unseen.some(({ topic }) => topic === 'settings')) await loadConnections();
  const expired = await Promise.all(
    unseen.map(async ({ topic, version }) => {
      // A process that has itself seen the number move does not go by the note: a restore can bring an old one back.
      const isFresh = (await wasExpiredBefore(topic, version)) && !seen.has(topic);
      seen.set(topic, version);
      if (isFresh) return false;
      revalidateTag(topic, { expire: 0 });
      if (topic !== 'faqs' && topic !== 'records') knownPages().clear();
      return true;
    }),
  );
  if (expired.includes(true)) await purgeReplies();
}
