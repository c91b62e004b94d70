import { adminHandler } from '#lib/server/admin/admin-handler';
import { keptSheet } from '#lib/server/imports/sheet-files';
import { readSubmission } from '#lib/server/submissions/submission-row';

export const GET = adminHandler(async ({ database }, _request, { params }: { params: Promise<{ id: string }> }) => {
  const bytes = await keptSheet((await readSubmission(database, (await params).id))?.sheetFile ?? null);
  // Named by what it holds, not by what its sender called it.
  const name = `submitted-sheet.${bytes.toString('latin1', 0, 2) === 'PK' ? 'xlsx' : 'txt'}`;
  return new Response(bytes, {
    headers: { 'content-type': 'application/octet-stream', 'content-disposition': `attachment; filename="${name}"` },
  });
});
