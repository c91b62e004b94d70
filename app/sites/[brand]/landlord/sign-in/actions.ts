'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { pageAfterSignIn, WORKSPACE } from '#lib/domain/admin/sign-in';
import { signIn, signOut } from '#lib/server/admin/session';
import { visitorAction } from '#lib/server/http/visitor-action';
import { memberOf } from '#lib/server/landlords/current-member';

export const memberSignInAction = visitorAction(async (form) => {
  await signIn(Object.fromEntries(form), await headers(), { personOf: memberOf, account: 'a landlord’s account' });
  redirect(pageAfterSignIn(form.get('next'), WORKSPACE));
});

export const memberSignOutAction = visitorAction(async () => {
  await signOut();
  redirect(WORKSPACE.signInPage);
});
