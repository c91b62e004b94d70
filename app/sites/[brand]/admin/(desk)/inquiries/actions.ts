'use server';

import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import {
  handAllConversations,
  handConversation,
  letLeadThrough,
  shareMessages,
} from '#lib/server/conversations/hand-over';
import { endLinks } from '#lib/server/conversations/manage-links';
import { sendAnswer, settleConversation } from '#lib/server/conversations/send-message';
import { addLeadEntry, deleteLead } from '#lib/server/inquiries/work-lead';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { negotiate } from '#lib/server/offers/negotiate';

export const addLeadEntryAction = adminAction((admin, fields, form) => {
  after(sendQueuedMail);
  return addLeadEntry(admin, { ...fields, listingIds: form.getAll('listingIds') });
});

export const deleteLeadAction = adminAction(deleteLead);

export const deskAnswerAction = adminAction(sendAnswer);

export const deskSettleAction = adminAction(settleConversation);

export const deskOfferAction = adminAction(negotiate);

export const handAction = adminAction(handConversation);

export const handAllAction = adminAction(handAllConversations);

export const shareMessagesAction = adminAction(shareMessages);

export const letThroughAction = adminAction(letLeadThrough);

export const endLinksAction = adminAction(endLinks);
