'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { CHECKOUT_FAILED, failureText, PAYMENT_SUCCESS_PATH } from '#lib/domain/applications/application';
import { openCheckout } from '#lib/server/applications/open-checkout';
import { visitorAction } from '#lib/server/http/visitor-action';

export const payAction = visitorAction<{ url: string }>(async (form) => {
  const token = String(form.get('token'));
  const { url } = await openCheckout(token, await headers());
  // There is no link when nothing is due.
  return url ? { url } : redirect(`${PAYMENT_SUCCESS_PATH}?${new URLSearchParams({ token })}`);
}, failureText(CHECKOUT_FAILED));
