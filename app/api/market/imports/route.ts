import { adminHandler } from '#lib/server/admin/admin-handler';
import { readJson } from '#lib/server/http/handler';
import { importUploadedSheet } from '#lib/server/market/admin-imports';
import { expireChangedPages } from '#lib/server/site/cache';

export const POST = adminHandler(async (admin, request) => {
  const outcome = await importUploadedSheet(admin, await readJson(request));
  await expireChangedPages();
  return Response.json(outcome);
});
