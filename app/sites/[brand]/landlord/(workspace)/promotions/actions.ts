'use server';

import { headers } from 'next/headers';
import { landlordAction } from '#lib/server/landlords/landlord-action';
import { cancelOrder, orderPromotion, resumeOrder } from '#lib/server/promotions/order-promotion';

export const orderPromotionAction = landlordAction(async (member, fields) =>
  orderPromotion(member, fields, await headers()),
);
export const resumeOrderAction = landlordAction(async (member, fields) => resumeOrder(member, fields, await headers()));
export const cancelOrderAction = landlordAction(cancelOrder);
