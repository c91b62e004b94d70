'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { reviewLandlordPage } from '#lib/server/landlord-pages/review-page';

export const reviewLandlordPageAction = adminAction(reviewLandlordPage);
