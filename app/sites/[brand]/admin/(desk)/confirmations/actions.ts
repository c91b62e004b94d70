'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { checkListing, confirmSource, switchContactMails } from '#lib/server/confirmations/check-listings';

export const checkListingAction = adminAction(checkListing);
export const confirmSourceAction = adminAction(confirmSource);
export const switchContactMailsAction = adminAction(switchContactMails);
