'use server';

import { sendAnswer, settleConversation } from '#lib/server/conversations/send-message';
import { landlordAction } from '#lib/server/landlords/landlord-action';

export const answerTenantAction = landlordAction(sendAnswer);

export const settleAction = landlordAction(settleConversation);
