'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { signIn, signOut } from '#lib/server/admin/session';
import { visitorAction } from '#lib/server/http/visitor-action';

export const signInAction = visitorAction(async (form) => {
  await signIn(Object.fromEntries(form), await headers());
  redirect('/admin/dashboard');
});

export const signOutAction = visitorAction(async () => {
  await signOut();
  redirect('/admin/sign-in');
});
