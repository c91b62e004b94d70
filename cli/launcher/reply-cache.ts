// For each request, Next.js would run the middleware and compress a cached page again, and render a search again.
// This is a shared HTTP cache in front of it: it keeps what a reply's headers allow, and a PURGE request empties it.
import type { IncomingHttpHeaders, OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import CachePolicy from 'http-cache-semantics';
import { LRUCache } from 'lru-cache';

const MOST_BYTES = 24 * 1024 * 1024;
const MOST_BYTES_EACH = 2 * 1024 * 1024;
const MOST_ADDRESS_BYTES = 1024 * 1024;
const LONGEST_MS = 20_000;
// The site expires its own copies just after it purges, so a reply from that moment may be stale.
const SETTLE_MS = 2_000;

const NOT_KEPT = ['date', 'connection', 'keep-alive', 'transfer-encoding'];

type Reply = { headers: OutgoingHttpHeaders; body: Buffer; madeAt: number };

/** How long a shared cache may give this reply to others, in ms. */
function lifetime(asked: IncomingHttpHeaders, response: ServerResponse) {
  if (response.statusCode !== 200 || response.hasHeader('set-cookie') || varyOf(response).includes('*')) return 0;
  const headers = Object.fromEntries(Object.entries(response.getHeaders()).map(([name, value]) => [name, `${value}`]));
  // Photos would crowd out pages, and a browser asks for each only once.
  if (headers['cache-control']?.includes('immutable')) return 0;
  const policy = new CachePolicy({ headers: asked }, { headers }, { shared: true, cacheHeuristic: 0 });
  return Math.min(Math.floor((policy.maxAge() - policy.age()) * 1000), LONGEST_MS);
}

const varyOf = (response: ServerResponse): string[] =>
  `${response.getHeader('vary') ?? ''}`.toLowerCase().match(/[^\s,]+/g) ?? [];

/** Gives `keep` the bytes as they were sent, once they all have been, unless the reply is not one to keep. */
function record(asked: IncomingHttpHeaders, response: ServerResponse, keep: (body: Buffer, ttl: number) => void) {
  const chunks: Uint8Array[] = [];
  let ttl: number | undefined;
  let size = 0;
  for (const method of ['write', 'end'] as const) {
    const send = response[method].bind(response) as (...parts: unknown[]) => never;
    response[method] = (...parts: unknown[]) => {
      const sent = send(...parts);
      const [chunk] = parts;
      // Only now are the headers final.
      ttl ??= lifetime(asked, response);
      if (ttl > 0 && (typeof chunk === 'string' || chunk instanceof Uint8Array)) {
        if ((size += Buffer.byteLength(chunk)) > MOST_BYTES_EACH) ttl = 0;
        else chunks.push(Buffer.from(chunk));
      }
      return sent;
    };
  }
  response.once('finish', () => ttl && ttl > 0 && keep(Buffer.concat(chunks), ttl));
}

function replay({ headers, body, madeAt }: Reply, asked: IncomingHttpHeaders, response: ServerResponse) {
  const age = String(Math.floor((Date.now() - madeAt) / 1000));
  const isUnchanged = headers.etag !== undefined && headers.etag === asked['if-none-match'];
  response.writeHead(isUnchanged ? 304 : 200, { ...headers, age, 'cache-status': 'launcher; hit' });
  response.end(isUnchanged ? undefined : body);
}

type Options = {
  /** Whoever knows it can empty the cache. */
  purgePath: string;
  /** When the site last failed to render. A reply that had sent its status by then may hold the error under a 200. */
  failedAt(): number;
};

export function withReplyCache({ purgePath, failedAt }: Options, render: RequestListener): RequestListener {
  const replies = new LRUCache<string, Reply>({
    maxSize: MOST_BYTES,
    ttl: LONGEST_MS,
    sizeCalculation: ({ body }, key) => body.length + key.length,
  });
  /** The request headers that each address was last said to vary by. */
  const varies = new LRUCache<string, string[]>({
    maxSize: MOST_ADDRESS_BYTES,
    sizeCalculation: (names, address) => address.length + names.join().length,
  });
  let purgedAt = -Infinity;

  return (request, response) => {
    const { method, url } = request;
    if (method === 'PURGE' && url === purgePath) {
      replies.clear();
      purgedAt = Date.now();
      return void response.writeHead(204).end();
    }
    if (method !== 'GET' || request.headers.authorization || request.headers.range) return render(request, response);

    // A copy, since the site changes a request's headers as it goes.
    const asked = { ...request.headers };
    const address = JSON.stringify([asked.host, asked['x-forwarded-host'], url]);
    const keyFor = (names: string[] = []) => address + JSON.stringify(names.map((name) => [name, asked[name]]));
    const kept = replies.get(keyFor(varies.get(address)));
    if (kept) return replay(kept, asked, response);

    const madeAt = Date.now();
    record(asked, response, (body, ttl) => {
      if (madeAt <= purgedAt + SETTLE_MS || madeAt <= failedAt()) return;
      const headers: OutgoingHttpHeaders = { ...response.getHeaders(), 'content-length': body.length };
      for (const name of NOT_KEPT) delete headers[name];
      const names = varyOf(response);
      varies.set(address, names);
      replies.set(keyFor(names), { headers, body, madeAt }, { ttl });
    });
    render(request, response);
  };
}
