import { LRUCache } from 'lru-cache';
import type { NextRequest } from 'next/server';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { allowance, countRequest, visitorKey } from './visitor';

const REQUESTS_PER_MINUTE = 1200;
// One page shows over a hundred, and a whole office may share an address.
const PHOTOS_PER_MINUTE = 12_000;
// Postgres hears of requests a hundred at a time, so that counting costs a read next to nothing.
const BATCH = 100;
const REFUSED_FOR_MS = 60_000;

export function floodScope(method: string, path: string) {
  const [, section, name] = path.split('/');
  return `flood:${method}:${section === 'api' ? name : section}`.slice(0, 60);
}

/** The limit that every handler has, for each address. Those that store something have lower ones of their own. */
export function floodGuard() {
  const visitors = new LRUCache<string, { uncounted: number; refusedUntil: number }>({ max: 5000 });

  return function refuseFlood({ headers, method, nextUrl }: NextRequest) {
    const subject = visitorKey(headers);
    const visitor = visitors.get(subject) ?? { uncounted: 0, refusedUntil: 0 };
    visitors.set(subject, visitor);

    if (Date.now() >= visitor.refusedUntil && ++visitor.uncounted > BATCH) {
      visitor.uncounted = 1;
      const scope = floodScope(method, nextUrl.pathname);
      const allowed = (nextUrl.pathname.startsWith('/photos/') ? PHOTOS_PER_MINUTE : REQUESTS_PER_MINUTE) / BATCH;
      // Not awaited: a read must not fail or wait because the count cannot be made.
      void countRequest(scope, subject, allowance(headers, allowed), 1).catch(
        (error) => isRefusal(error) && (visitor.refusedUntil = Date.now() + REFUSED_FOR_MS),
      );
    }
    if (Date.now() < visitor.refusedUntil)
      throw new Refusal('Too many requests. Please try again later.', { status: 429 });
  };
}
