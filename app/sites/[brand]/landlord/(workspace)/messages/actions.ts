'use server';

import { sendAnswer, settleConversation } from '#lib/server/conversations/send-message';
import { landlordAction } from '#lib/server/landlords/landlord-action';
import { negotiate } from '#lib/server/offers/negotiate';

export const answerTenantAction = landlordAction(sendAnswer);

export const settleAction = landlordAction(settleConversation);

export const landlordOfferAction = landlordAction(negotiate);
