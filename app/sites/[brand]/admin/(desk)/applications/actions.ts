'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { checkWithStripe, decideApplication, purgeApplication, refundDeposit } from '#lib/server/applications/review';

export const decideAction = adminAction(decideApplication);
export const refundAction = adminAction(refundDeposit);
export const checkAction = adminAction(checkWithStripe);
export const purgeAction = adminAction(purgeApplication);
