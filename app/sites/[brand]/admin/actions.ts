'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { DESK, pageAfterSignIn } from '#lib/domain/admin/sign-in';
import { signIn, signOut } from '#lib/server/admin/session';
import { visitorAction } from '#lib/server/http/visitor-action';

export const signInAction = visitorAction(async (form) => {
  await signIn(Object.fromEntries(form), await headers());
  redirect(pageAfterSignIn(form.get('next')));
});

export const signOutAction = visitorAction(async () => {
  await signOut();
  redirect(DESK.signInPage);
});
