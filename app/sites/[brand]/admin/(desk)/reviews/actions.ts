'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { approveProposal, declineProposal } from '#lib/server/spaces/decide-proposal';

export const approveProposalAction = adminAction(approveProposal);
export const declineProposalAction = adminAction(declineProposal);
