'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { erasePerson } from '#lib/server/people/erase-person';

export const erasePersonAction = adminAction(erasePerson);
