import { downloadAttachment } from '#lib/server/conversations/attachments';
import { partyOf } from '#lib/server/conversations/party';
import { landlordHandler } from '#lib/server/landlords/landlord-handler';

export const GET = landlordHandler(async (member, _request, { params }: { params: Promise<{ id: string }> }) =>
  downloadAttachment(partyOf(member), (await params).id),
);
