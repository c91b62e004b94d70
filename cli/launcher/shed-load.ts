// Next.js starts on every request at once and finishes each, whether or not anyone still waits for it. Here each kind of
// request has a short queue of its own, so that a flood of one kind holds up no other.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { matchRoute, pageFor } from '#lib/domain/routes/match-route';
import { HIDDEN_ADDRESS, visitorNetwork } from '#lib/server/http/address';
import { answerBusy } from './failure-page';
import { lane, type Limits } from './lane';

// The embedded database does one thing at a time, so an inquiry waits behind whatever runs in the first three.
// What may wait is sized for an office behind one address, where each page shows many photos.
const LIMITS = {
  searches: { running: 4, runningEach: 3, waiting: 256, waitingEach: 64, waitSeconds: 15 },
  firstViews: { running: 3, runningEach: 2, waiting: 1000, waitingEach: 250, waitSeconds: 20 },
  // Each renders its page afresh, search and all. They wait apart, since one that redirects asks for the next page itself.
  pagePosts: { running: 3, runningEach: 2, waiting: 256, waitingEach: 64, waitSeconds: 15 },
  cachedPages: { running: 8, runningEach: 6, waiting: 2000, waitingEach: 500, waitSeconds: 20 },
  photos: { running: 6, runningEach: 4, waiting: 4000, waitingEach: 2000, waitSeconds: 30 },
  leads: { running: 32, runningEach: 8, waiting: 1000, waitingEach: 250, waitSeconds: 30 },
  others: { running: 32, runningEach: 8, waiting: 1000, waitingEach: 250, waitSeconds: 30 },
} satisfies Record<string, Limits>;

const RENDERS_AFRESH: (keyof typeof LIMITS)[] = ['searches', 'firstViews', 'pagePosts'];

const NEVER_WAITS = /^\/(_next\/static|api\/internal)\//;
const LEAD =
  /^\/api\/(inquiries|tours|tours\/holds|contact|advertiser-messages|applications|my\/[^/]+\/applications\/[^/]+|stripe\/webhook)$/;
const SEARCH_BY_POST = /^\/api\/(chat|saved-listings)$/;
const NO_SEARCH = /^\/(admin|landlord|api\/admin|api\/landlord|api\/health)(\/|$)/;
const PHOTO = /^(\/api\/shortlist\/[^/]+)?\/photos\//;
const PAGES_REMEMBERED = 2000;
const CATCH_UP = { quietTurns: 3, longestMs: 2000 };

/** Settles when the work is over, which may be long after its client has left. */
export type Render = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export function withLoadShedding(render: Render): RequestListener {
  const lanes = new Map(Object.entries(LIMITS).map(([name, limits]) => [name, lane(limits)]));
  // Stored pages that have been rendered, which Next.js is likely to hold still.
  const shownPages = new LRUCache<string, true>({ max: PAGES_REMEMBERED });

  let arrivals = 0;

  /**
   * Node accepts one connection in each turn of its loop, and a turn that renders is long. So a place is given up only
   * when nothing more is arriving: under a flood all rendering soon pauses, until every connection has been accepted.
   */
  async function catchUp() {
    const deadline = performance.now() + CATCH_UP.longestMs;
    for (let quiet = 0; quiet < CATCH_UP.quietTurns && performance.now() < deadline;) {
      const before = arrivals;
      await nextTurn();
      quiet = arrivals === before ? quiet + 1 : 0;
    }
  }

  function laneOf(method: string | undefined, { pathname, searchParams }: URL, page: string): keyof typeof LIMITS {
    if (NO_SEARCH.test(pathname)) return 'others';
    if (method !== 'GET' && method !== 'HEAD') {
      if (LEAD.test(pathname)) return 'leads';
      if (SEARCH_BY_POST.test(pathname)) return 'searches';
      return pathname.startsWith('/api/') ? 'others' : 'pagePosts';
    }
    if (PHOTO.test(pathname)) return 'photos';
    if (pathname.startsWith('/api/')) return 'searches';
    const route = matchRoute(pathname);
    const { isTwin, isPrivate } = route ? pageFor(route, pathname, searchParams) : {};
    if (isTwin || isPrivate) return 'searches';
    return (route && route.slugs !== 'stored') || shownPages.get(page) ? 'cachedPages' : 'firstViews';
  }

  return (request, response) => {
    arrivals++;
    const { method, headers, url = '' } = request;
    const address = URL.parse(url, 'http://site') ?? new URL('http://site');
    if (NEVER_WAITS.test(address.pathname)) return void render(request, response);
    const page = `${headers.host}${address.pathname}`;
    const name = laneOf(method, address, page);
    const visitor = visitorNetwork(String(headers['x-forwarded-for']));

    const withdraw = lanes.get(name)?.({
      visitor,
      isCrowd: visitor === HIDDEN_ADDRESS,
      refuse: (status) => answerBusy(response, status, address.pathname.startsWith('/api/')),
      start(release) {
        const done = RENDERS_AFRESH.includes(name) ? () => void catchUp().then(release) : release;
        // A request that is sent behind another on one connection hears nothing of its closing.
        if (request.socket.destroyed) return release();
        // Once the reply starts the work is done, and a slow reader must not keep the place.
        const writeHead = response.writeHead.bind(response) as (...parts: unknown[]) => ServerResponse;
        response.writeHead = (...parts: unknown[]) => {
          if (name === 'firstViews' && parts[0] === 200 && matchRoute(address.pathname)) shownPages.set(page, true);
          done();
          return writeHead(...parts);
        };
        void render(request, response).finally(done);
      },
    });
    response.once('close', () => withdraw?.());
  };
}
