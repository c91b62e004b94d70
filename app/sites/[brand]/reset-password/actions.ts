'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { addressSchema, RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { resetPassword } from '#lib/server/admin/passwords';
import { mailResetLinkQuietly } from '#lib/server/admin/reset-links';
import { requestClient } from '#lib/server/admin/session';
import { countTry } from '#lib/server/admin/throttle';
import { visitorKey } from '#lib/server/http/visitor';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const askForLinkAction = visitorAction(async (form) => {
  const email = parseInput(addressSchema, form.get('email'));
  await countTry('reset-request', visitorKey(await headers()));
  // After the answer, so that neither its words nor its timing tell whether the address is an admin's.
  after(() => mailResetLinkQuietly(email).then(sendQueuedMail));
  return {
    done: `If that is an admin’s address, a link is on its way. Only the newest link works, for ${RESET_LINK_MINUTES} minutes.`,
  };
});

export const resetPasswordAction = visitorAction(async (form) => {
  await resetPassword(await requestClient(), Object.fromEntries(form), await headers());
  redirect('/admin');
});
