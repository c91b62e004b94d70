'use server';

import { headers } from 'next/headers';
import { after } from 'next/server';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { landlordAction } from '#lib/server/landlords/landlord-action';
import { choosePassword } from '#lib/server/landlords/passwords';
import { inviteMember, removeMember } from '#lib/server/landlords/people';

export const inviteColleagueAction = landlordAction(async (member, fields) => {
  after(sendQueuedMail);
  return inviteMember(member, fields, await headers());
});

export const removeColleagueAction = landlordAction(async (member, fields) => {
  const { done, isSelf } = await removeMember(member, fields);
  return { done, redirect: isSelf ? WORKSPACE.signInPage : undefined };
});

export const choosePasswordAction = landlordAction(async (member, fields) => {
  await choosePassword(member, fields, await headers());
  return { done: 'Password saved, and other devices signed out.' };
});
