'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { resetBrand, saveBrand } from '#lib/server/brand/edit-brand';

export const saveBrandAction = adminAction(saveBrand);
export const resetBrandAction = adminAction(resetBrand);
