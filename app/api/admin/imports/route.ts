import { runPath } from '#lib/domain/imports/run';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { recordChange } from '#lib/server/admin/record-change';
import { readJson } from '#lib/server/http/handler';
import { beginImport } from '#lib/server/imports/begin-run';

export const POST = adminHandler(async (admin, request) => {
  const { id, sheetName } = await beginImport(await readJson(request), admin.email);
  await recordChange(admin, `Started an import of ${sheetName}.`, runPath(id));
  return Response.json({ id }, { status: 201 });
});
