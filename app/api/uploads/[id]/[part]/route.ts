import { UPLOAD_PART_BYTES } from '#lib/domain/uploads/parts';
import { currentAdmin } from '#lib/server/admin/session';
import { handler, readBody } from '#lib/server/http/handler';
import { storePart } from '#lib/server/uploads/uploads';

export const PUT = handler(async (request, { params }: { params: Promise<{ id: string; part: string }> }) => {
  const bytes = await readBody(request, UPLOAD_PART_BYTES);
  await storePart(await params, bytes, (await currentAdmin()) ? 'admin' : request.headers);
  return new Response(null, { status: 204 });
});
