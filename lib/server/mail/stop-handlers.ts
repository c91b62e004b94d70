import type { NextRequest } from 'next/server';
import type { Reply } from '#lib/domain/api/replies';
import { handler } from '#lib/server/http/handler';

const tokenOf = (request: NextRequest) => request.nextUrl.searchParams.get('token') ?? '';

/** The two sides of a link that stops a mail. `page` has its button. */
export const stopHandlers = (page: string, stop: (token: string) => Promise<unknown>) => ({
  /** Mail scanners open links, so opening this one only leads to a button. */
  showButton: handler(async (request) => {
    const location = `${page}?${new URLSearchParams({ stop: tokenOf(request) })}`;
    return new Response(null, { status: 303, headers: { location } });
  }),
  /** A mail program's own Unsubscribe button (RFC 8058). */
  inOneClick: handler(async (request) => {
    await stop(tokenOf(request));
    return Response.json({ success: true } satisfies Reply<'Success'>);
  }),
});
