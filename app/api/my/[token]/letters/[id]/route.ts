import { downloadLetter } from '#lib/server/offers/download-letter';
import { requireTenant } from '#lib/server/conversations/tenant-links';
import { handler } from '#lib/server/http/handler';

export const GET = handler(async (_request, { params }: { params: Promise<{ token: string; id: string }> }) => {
  const { token, id } = await params;
  return downloadLetter(await requireTenant(token), id);
});
