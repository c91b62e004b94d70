import { downloadLetter } from '#lib/server/offers/download-letter';
import { partyOf } from '#lib/server/conversations/party';
import { landlordHandler } from '#lib/server/landlords/landlord-handler';

export const GET = landlordHandler(async (member, _request, { params }: { params: Promise<{ id: string }> }) =>
  downloadLetter(partyOf(member), (await params).id),
);
