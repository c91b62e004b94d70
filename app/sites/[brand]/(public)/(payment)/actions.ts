'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { CHECKOUT_FAILED, failureText, PAYMENT_SUCCESS_PATH } from '#lib/domain/applications/application';
import { correctAddress } from '#lib/server/applications/correct';
import { openCheckout } from '#lib/server/applications/open-checkout';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const payAction = visitorAction<{ url: string }>(async (form) => {
  const token = String(form.get('token'));
  const { url } = await openCheckout(Object.fromEntries(form), await headers());
  // There is no link when nothing is due.
  return url ? { url } : redirect(`${PAYMENT_SUCCESS_PATH}?${new URLSearchParams({ token })}`);
}, failureText(CHECKOUT_FAILED));

export const addressAction = visitorAction(async (form) => {
  const email = await correctAddress(String(form.get('token')), Object.fromEntries(form), await headers());
  after(sendQueuedMail);
  refresh();
  return { done: `Mail about this application now goes to ${email}.` };
});
