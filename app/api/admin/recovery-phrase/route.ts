import { adminHandler } from '#lib/server/admin/admin-handler';
import { readJson } from '#lib/server/http/handler';
import { showPhrase } from '#lib/server/backups/show-phrase';

// Not an action, whose outcome would be stored.
export const POST = adminHandler(async (admin, request) =>
  Response.json({ words: await showPhrase(admin, await readJson(request), request.headers) }),
);
