import { adminHandler } from '#lib/server/admin/admin-handler';
import { storeThumbnail } from '#lib/server/articles/thumbnails';
import { readJson } from '#lib/server/http/handler';

// No article changes until its form is saved, so there is nothing to record yet.
export const POST = adminHandler(async (_admin, request) =>
  Response.json(await storeThumbnail(await readJson(request)), { status: 201 }),
);
