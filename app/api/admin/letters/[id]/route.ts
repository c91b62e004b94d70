import { downloadLetter } from '#lib/server/offers/download-letter';
import { partyOf } from '#lib/server/conversations/party';
import { adminHandler } from '#lib/server/admin/admin-handler';

export const GET = adminHandler(async (admin, _request, { params }: { params: Promise<{ id: string }> }) =>
  downloadLetter(partyOf(admin), (await params).id),
);
