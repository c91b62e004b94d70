'use server';

import { landlordAction } from '#lib/server/landlords/landlord-action';
import { changeListings } from '#lib/server/listings/change-listings';
import { addListing, saveListing } from '#lib/server/listings/save-listing';
import { cancelProposal } from '#lib/server/spaces/decide-proposal';

export const addSpaceAction = landlordAction(addListing);
export const saveSpaceAction = landlordAction(saveListing);
export const changeSpacesAction = landlordAction(changeListings);
export const cancelProposalAction = landlordAction(cancelProposal);
