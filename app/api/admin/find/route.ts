import { wordsIn } from '#lib/domain/site/filtered-pages';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { findAtDesk } from '#lib/server/dashboard/find';

export const GET = adminHandler(async (admin, request) =>
  Response.json(await findAtDesk(admin, wordsIn(request.nextUrl.searchParams) ?? '', 'box')),
);
