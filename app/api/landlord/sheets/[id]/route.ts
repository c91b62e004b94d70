import { respondWithProgress } from '#lib/server/imports/handlers';
import { landlordHandler } from '#lib/server/landlords/landlord-handler';

export const GET = landlordHandler(respondWithProgress);
