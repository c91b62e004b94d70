'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { DESK, pageAfterSignIn } from '#lib/domain/admin/sign-in';
import { signIn, signOut } from '#lib/server/admin/session';
import { visitorAction } from '#lib/server/http/visitor-action';
import { landingPage } from '#lib/server/launch/first-sign-in';

export const signInAction = visitorAction(async (form) => {
  await signIn(Object.fromEntries(form), await headers());
  const [asked, landing] = [pageAfterSignIn(form.get('next')), await landingPage(DESK.home)];
  redirect(asked === DESK.home ? landing : asked);
});

export const signOutAction = visitorAction(async () => {
  await signOut();
  redirect(DESK.signInPage);
});
