'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { assignRefund, refundLine } from '#lib/server/applications/refunds';
import {
  checkWithStripe,
  decideApplication,
  purgeApplication,
  readdressApplication,
} from '#lib/server/applications/review';

export const decideAction = adminAction(decideApplication);
export const refundAction = adminAction(refundLine);
export const assignAction = adminAction(assignRefund);
export const readdressAction = adminAction(readdressApplication);
export const checkAction = adminAction(checkWithStripe);
export const purgeAction = adminAction(purgeApplication);
