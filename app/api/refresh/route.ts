import { currentAdmin } from '#lib/server/admin/session';
import { handler, readBody } from '#lib/server/http/handler';
import { limitPerMinute } from '#lib/server/http/visitor';
import { refreshSources } from '#lib/server/imports/refresh-sources';
import { expireChangedPages } from '#lib/server/site/cache';

const REFRESHES_PER_MINUTE = 120;

export const POST = handler(async (request) => {
  await readBody(request);
  await limitPerMinute(request.headers, 'refresh', REFRESHES_PER_MINUTE);
  const isAdmin = (await currentAdmin()) !== null;
  const problems = isAdmin ? await refreshSources() : [];
  await expireChangedPages();
  return Response.json({ isAdmin, problems });
}, 'Failed to load listings');
