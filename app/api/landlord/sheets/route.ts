import { respondToSheet } from '#lib/server/imports/handlers';
import { landlordHandler } from '#lib/server/landlords/landlord-handler';

export const POST = landlordHandler(respondToSheet);
