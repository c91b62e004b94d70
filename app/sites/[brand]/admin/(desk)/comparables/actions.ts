'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { chooseComparables } from '#lib/server/comparables/choose-comparables';

export const chooseComparablesAction = adminAction(chooseComparables);
