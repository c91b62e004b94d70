'use server';

import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { adminAction } from '#lib/server/admin/admin-action';
import { removeSubscriber } from '#lib/server/alerts/manage-alerts';

const GONE = 'That subscriber is no longer on the list.';

export const removeSubscriberAction = adminAction(async (_, { id }) => {
  const email = await removeSubscriber(parseInput(z.guid(GONE), id));
  if (!email) throw new Refusal(GONE, { status: 404 });
  // The record of changes must not keep an address that was meant to be forgotten.
  return { done: `Removed a subscriber at ${email.split('@')[1]}.`, href: '/admin/subscribers' };
});
