'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { changeListings } from '#lib/server/listings/change-listings';
import { addListing, saveListing } from '#lib/server/listings/save-listing';
import { keepApart, mergeListings } from '#lib/server/listings/settle-duplicates';
import { confirmRent, reclassifyRentChange } from '#lib/server/listings/settle-rents';

export const addListingAction = adminAction(addListing);
export const saveListingAction = adminAction(saveListing);
export const changeListingsAction = adminAction(changeListings);
export const mergeListingsAction = adminAction(mergeListings);
export const keepApartAction = adminAction(keepApart);
export const confirmRentAction = adminAction(confirmRent);
export const reclassifyRentChangeAction = adminAction(reclassifyRentChange);
