import { downloadAttachment } from '#lib/server/conversations/attachments';
import { partyOf } from '#lib/server/conversations/party';
import { adminHandler } from '#lib/server/admin/admin-handler';

export const GET = adminHandler(async (admin, _request, { params }: { params: Promise<{ id: string }> }) =>
  downloadAttachment(partyOf(admin), (await params).id),
);
