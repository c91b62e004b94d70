import { redirect } from 'next/navigation';
import { cache } from 'react';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import type { Role } from '#lib/server/admin/guards';
import { requestClient } from '#lib/server/admin/session';
import { memberOf, type Member } from './current-member';
import { recordMembersChange } from './record-change';

export const currentMember = cache(async () => memberOf(await requestClient()));

/** The guard that every page of the workspace calls. Its client reads as the member, under row-level security. */
export const requireMember = async () => (await currentMember()) ?? redirect(WORKSPACE.signInPage);

export const MEMBERS: Role<Member> = {
  current: currentMember,
  signInFirst: 'Sign in to your workspace first',
  record: recordMembersChange,
};
