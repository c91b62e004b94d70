// For each request, Next.js would run the middleware and compress a cached page again, and render a search again.
// This keeps the finished reply for a short while, as a CDN would, but drops it when any content changes.
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { TEAM_COOKIE } from '#lib/domain/transit/team';
import { lastChange } from '#lib/server/site/last-change';

const MOST_BYTES = 24 * 1024 * 1024;
const KEPT_MS = 20_000;
// Next.js expires its own copies just after a change is noted, so a reply from that moment may be stale.
const SETTLE_MS = 2_000;

const VARIES_BY = [
  'host',
  'x-forwarded-host',
  'accept-encoding',
  'rsc',
  'next-url',
  'next-router-state-tree',
  'next-router-prefetch',
  'next-router-segment-prefetch',
];
const HAS_TEAM = new RegExp(`(^|; *)${TEAM_COOKIE}=`);
const SEARCH_TWIN = /^\/sites\/[^/]+(\/neighborhoods\/[^/]+)?\/filtered\?/;

type Reply = { askedAt: number; headers: OutgoingHttpHeaders; body: Buffer };

const mayShare = ({ method, headers }: IncomingMessage) =>
  method === 'GET' && !HAS_TEAM.test(headers.cookie ?? '') && !headers['if-none-match'] && !headers.range;

const isSameForAll = (response: ServerResponse) =>
  response.statusCode === 200 &&
  !response.hasHeader('set-cookie') &&
  (response.getHeader('x-nextjs-cache') === 'HIT' ||
    SEARCH_TWIN.test(String(response.getHeader('x-middleware-rewrite'))));

/** Gives `keep` the bytes as they were sent, once they all have been. */
function record(response: ServerResponse, keep: (body: Buffer) => void) {
  const chunks: Uint8Array[] = [];
  for (const method of ['write', 'end'] as const) {
    const send = response[method].bind(response) as (...parts: unknown[]) => never;
    response[method] = (...parts: unknown[]) => {
      const [chunk] = parts;
      const isBytes = typeof chunk === 'string' || chunk instanceof Uint8Array;
      if (isBytes && isSameForAll(response)) chunks.push(Buffer.from(chunk));
      return send(...parts);
    };
  }
  response.once('finish', () => chunks.length > 0 && keep(Buffer.concat(chunks)));
}

export function withReplyCache(render: RequestListener): RequestListener {
  const replies = new LRUCache<string, Reply>({
    maxSize: MOST_BYTES,
    ttl: KEPT_MS,
    sizeCalculation: ({ body }, key) => body.length + key.length,
  });

  return (request, response) => {
    if (!mayShare(request)) return render(request, response);
    const key = JSON.stringify([request.url, ...VARIES_BY.map((name) => request.headers[name])]);
    const kept = replies.get(key);
    if (kept && kept.askedAt > lastChange.at + SETTLE_MS)
      return void response.writeHead(200, kept.headers).end(kept.body);

    const askedAt = Date.now();
    record(response, (body) => {
      const {
        date,
        connection,
        'keep-alive': keepAlive,
        'transfer-encoding': transfer,
        ...headers
      } = response.getHeaders();
      replies.set(key, { askedAt, headers: { ...headers, 'content-length': body.length }, body });
    });
    render(request, response);
  };
}
