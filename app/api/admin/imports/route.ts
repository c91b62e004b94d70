import { adminHandler } from '#lib/server/admin/admin-handler';
import { respondToSheet } from '#lib/server/imports/handlers';

export const POST = adminHandler(respondToSheet);
