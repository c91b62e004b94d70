'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { removeUploadedSheet } from '#lib/server/market/admin-imports';

export const removeImportAction = adminAction((_admin, fields) => removeUploadedSheet(fields));
