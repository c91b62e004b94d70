'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { saveLegalPage } from '#lib/server/brand/edit-legal-page';

export const saveLegalPageAction = adminAction(saveLegalPage);
