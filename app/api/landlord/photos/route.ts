import { readJson } from '#lib/server/http/handler';
import { landlordHandler } from '#lib/server/landlords/landlord-handler';
import { addLandlordPhoto } from '#lib/server/spaces/landlord-photos';

export const POST = landlordHandler(async (member, request) =>
  Response.json(await addLandlordPhoto(member, await readJson(request))),
);
