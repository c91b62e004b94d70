'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { checkPromotion, refundPromotion, stopPromotion } from '#lib/server/promotions/manage-promotion';

export const refundPromotionAction = adminAction(refundPromotion);
export const stopPromotionAction = adminAction(stopPromotion);
export const checkPromotionAction = adminAction(checkPromotion);
