import { landlordHandler } from '#lib/server/landlords/landlord-handler';
import { readLandlordPhoto } from '#lib/server/spaces/landlord-photos';

export const GET = landlordHandler(
  async (member, _request, { params }: { params: Promise<{ name: string }> }) =>
    new Response(await readLandlordPhoto(member, (await params).name), { headers: { 'content-type': 'image/webp' } }),
);
