import { adminHandler } from '#lib/server/admin/admin-handler';
import { readHeldPhoto } from '#lib/server/photos/held-photos';

export const GET = adminHandler(
  async (_admin, _request, { params }: { params: Promise<{ name: string }> }) =>
    new Response(await readHeldPhoto((await params).name), { headers: { 'content-type': 'image/webp' } }),
);
