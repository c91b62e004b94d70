import { redirect } from 'next/navigation';
import { cache } from 'react';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { landlordHref } from '#lib/domain/landlords/pages';
import type { Role } from '#lib/server/admin/guards';
import { recordChange } from '#lib/server/admin/record-change';
import { requestClient } from '#lib/server/admin/session';
import { memberOf, type Member } from './current-member';

export const currentMember = cache(async () => memberOf(await requestClient()));

/** The guard that every page of the workspace calls. Its client reads as the member, under row-level security. */
export const requireMember = async () => (await currentMember()) ?? redirect(WORKSPACE.signInPage);

export const MEMBERS: Role<Member> = {
  current: currentMember,
  signInFirst: 'Sign in to your workspace first',
  // The operator reads the record, and cannot open a page of the workspace.
  record: (member, summary, href) =>
    recordChange(
      member,
      `${member.landlord.name}: ${summary}`,
      href?.startsWith('/admin/') ? href : landlordHref(member.landlord.id),
    ),
};
