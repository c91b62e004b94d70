import { adminHandler } from '#lib/server/admin/admin-handler';
import { respondWithProgress } from '#lib/server/imports/handlers';

export const GET = adminHandler(respondWithProgress);
