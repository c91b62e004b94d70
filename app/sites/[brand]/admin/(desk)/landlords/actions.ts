'use server';

import { headers } from 'next/headers';
import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import {
  closeLandlord,
  createLandlord,
  editLandlord,
  giveSource,
  inviteForLandlord,
} from '#lib/server/landlords/manage-landlords';
import { removeMember } from '#lib/server/landlords/people';

export const createLandlordAction = adminAction(async (admin, fields) => {
  after(sendQueuedMail);
  return createLandlord(admin, fields, await headers());
});

export const inviteMemberAction = adminAction(async (admin, fields) => {
  after(sendQueuedMail);
  return inviteForLandlord(admin, fields, await headers());
});

export const removeMemberAction = adminAction(removeMember);
export const editLandlordAction = adminAction((_admin, fields) => editLandlord(fields));
export const giveSourceAction = adminAction((_admin, fields) => giveSource(fields, true));
export const takeBackSourceAction = adminAction((_admin, fields) => giveSource(fields, false));
export const closeLandlordAction = adminAction((_admin, fields) => closeLandlord(fields));
