import { adminHandler } from '#lib/server/admin/admin-handler';
import { addBrandPicture } from '#lib/server/brand/add-brand-picture';
import { readJson } from '#lib/server/http/handler';

export const POST = adminHandler(async (_, request, { params }: { params: Promise<{ kind: string }> }) =>
  Response.json(await addBrandPicture((await params).kind, await readJson(request))),
);
