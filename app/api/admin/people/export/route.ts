import { adminHandler } from '#lib/server/admin/admin-handler';
import { exportPerson } from '#lib/server/people/export-person';

export const GET = adminHandler((admin, request) =>
  exportPerson(admin, Object.fromEntries(request.nextUrl.searchParams)),
);
