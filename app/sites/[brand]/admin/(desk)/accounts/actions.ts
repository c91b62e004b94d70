'use server';

import { headers } from 'next/headers';
import { after } from 'next/server';
import { adminAction, passwordAction } from '#lib/server/admin/admin-action';
import { dismissAdmin, inviteAdmin } from '#lib/server/admin/manage-admins';
import { changePassword } from '#lib/server/admin/passwords';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const addAdminAction = passwordAction((_admin, fields) => {
  after(sendQueuedMail);
  return inviteAdmin(fields);
});

export const removeAdminAction = adminAction(dismissAdmin);

export const changePasswordAction = adminAction(async (admin, fields) => {
  await changePassword(admin, fields, await headers());
  return { done: 'Password changed, and other devices signed out.', href: '/admin/accounts' };
});
