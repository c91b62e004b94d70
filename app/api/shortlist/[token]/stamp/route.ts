import { handler } from '#lib/server/http/handler';
import { openShortlist } from '#lib/server/shortlists/access';
import { stampOf } from '#lib/server/shortlists/read-shortlist';

/** Null once the link has been ended, which to an open page is a change like any other. */
export const GET = handler(async (_request, { params }: { params: Promise<{ token: string }> }) => {
  const access = await openShortlist((await params).token);
  return Response.json({ stamp: access && (await stampOf(access)) });
});
