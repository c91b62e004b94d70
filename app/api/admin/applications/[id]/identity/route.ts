import { adminHandler } from '#lib/server/admin/admin-handler';
import { revealIdentity } from '#lib/server/applications/reveal';

export const POST = adminHandler(async (admin, _request, { params }: { params: Promise<{ id: string }> }) =>
  Response.json(await revealIdentity(admin, (await params).id)),
);
