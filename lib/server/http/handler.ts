import type { NextRequest } from 'next/server';
import type { Reply } from '#lib/domain/api/replies';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { followConnections } from '#lib/server/keys/connections';
import { floodGuard } from './flood-guard';
import { inPieces } from './in-pieces';
import { requestHost } from './visitor';

const MAX_BODY_BYTES = 64 * 1024;

const PRIVATE = 'private, no-store';

const tooLarge = (maxBytes: number) =>
  new Refusal(`The request is over ${Math.floor(maxBytes / 1024).toLocaleString('en-US')} kB.`, { status: 413 });

export const errorResponse = (status: number, message: string, field?: string) =>
  Response.json({ error: { message, field } } satisfies Reply<'Error'>, {
    status,
    headers: { 'cache-control': PRIVATE },
  });

/** A handler can read cookies, so no cache may keep its reply unless it says so itself. */
function privateByDefault(response: Response) {
  if (response.headers.has('cache-control')) return response;
  // A copy, since a redirect's headers cannot be changed.
  const reply = new Response(response.body, response);
  reply.headers.set('cache-control', PRIVATE);
  return reply;
}

/** Browsers name the page's origin on every write. Scripts send none, and hold no visitor's cookies. */
function refuseCrossSiteWrite(request: NextRequest) {
  const origin = request.headers.get('origin');
  if (origin === null || ['GET', 'HEAD'].includes(request.method)) return;
  if (request.headers.get('sec-fetch-site') === 'same-origin' || origin.endsWith(`//${requestHost(request.headers)}`))
    return;
  throw new Refusal('Requests from other sites are not accepted.', { status: 403 });
}

/** Every route handler goes through this. A refusal is shown; any other failure is logged, and answered with `failure`. */
export function handler<Context>(
  respond: (request: NextRequest, context: Context) => Promise<Response>,
  failure = 'The site could not do that just now. Please try again.',
) {
  const refuseFlood = floodGuard();
  return async (request: NextRequest, context: Context) => {
    try {
      refuseFlood(request);
      refuseCrossSiteWrite(request);
      await followConnections();
      return inPieces(privateByDefault(await respond(request, context)));
    } catch (error) {
      if (isRefusal(error)) return errorResponse(error.status, error.message, error.field);
      logProblem('request-failed', error, { path: request.nextUrl.pathname });
      return errorResponse(503, failure);
    }
  };
}

export async function readBody(request: Request, maxBytes = MAX_BODY_BYTES) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  await new Promise<void>((resolve, reject) => {
    // What follows a refusal is read and dropped, since closing the connection could lose the answer.
    const write = (chunk: Uint8Array) =>
      void ((size += chunk.length) > maxBytes ? reject(tooLarge(maxBytes)) : chunks.push(chunk));
    const reading = request.body?.pipeTo(new WritableStream({ write })) ?? Promise.resolve();
    reading.then(resolve, () => reject(new Refusal('The request did not arrive whole.')));
  });
  return Buffer.concat(chunks);
}

export async function readJson(request: Request): Promise<unknown> {
  const body = await readBody(request);
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw new Refusal('The request must be JSON.');
  }
}
