import { adminHandler } from '#lib/server/admin/admin-handler';
import { readJson } from '#lib/server/http/handler';
import { addUploadedPhoto } from '#lib/server/photos/add-uploaded-photo';

export const POST = adminHandler(async (_, request) => Response.json(await addUploadedPhoto(await readJson(request))));
