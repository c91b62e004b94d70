'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { pageAfterSignIn, WORKSPACE } from '#lib/domain/admin/sign-in';
import { requestClient, signIn, signOut } from '#lib/server/admin/session';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { memberOf } from '#lib/server/landlords/current-member';
import { enterByLink } from '#lib/server/landlords/enter-by-link';
import { requestLink } from '#lib/server/landlords/request-link';

export const memberSignInAction = visitorAction(async (form) => {
  const fields = Object.fromEntries(form);
  if (fields.intent === 'link' || !fields.password) {
    const { done, queue } = await requestLink(fields, await headers());
    after(() => queue().then(sendQueuedMail));
    return { done };
  }
  await signIn(fields, await headers(), { personOf: memberOf, account: 'a landlord’s account' });
  redirect(pageAfterSignIn(fields.next, WORKSPACE));
});

export const enterByLinkAction = visitorAction(async (form) =>
  redirect(await enterByLink(await requestClient(), Object.fromEntries(form), await headers())),
);

export const memberSignOutAction = visitorAction(async () => {
  await signOut();
  redirect(WORKSPACE.signInPage);
});
