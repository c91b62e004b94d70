import { adminHandler } from '#lib/server/admin/admin-handler';
import { openDocument } from '#lib/server/applications/reveal';

// Always a download: a stranger's file is never opened as a page of this site.
export const GET = adminHandler(async (admin, _request, { params }: { params: Promise<{ id: string }> }) => {
  const { file, type, name } = await openDocument(admin, (await params).id);
  return new Response(file, {
    headers: { 'content-type': type, 'content-disposition': `attachment; filename="${name}"` },
  });
});
