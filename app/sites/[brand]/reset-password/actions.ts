'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { addressSchema } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { resetPassword } from '#lib/server/admin/passwords';
import { answerLinkRequest, mailResetLinkQuietly } from '#lib/server/admin/reset-links';
import { requestClient } from '#lib/server/admin/session';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { landingPage } from '#lib/server/launch/first-sign-in';

export const askForLinkAction = visitorAction(async (form) => {
  const email = parseInput(addressSchema, form.get('email'));
  const done = await answerLinkRequest(email, await headers());
  // After the answer, so that its timing does not tell whether the address is an admin's.
  after(() => mailResetLinkQuietly(email).then(sendQueuedMail));
  return { done };
});

export const resetPasswordAction = visitorAction(async (form) => {
  await resetPassword(await requestClient(), Object.fromEntries(form), await headers());
  redirect(await landingPage('/admin'));
});
