import { landlordHref } from '#lib/domain/landlords/pages';
import { recordChange } from '#lib/server/admin/record-change';
import type { Member } from './current-member';

/** The operator reads the record, and cannot open a page of the workspace. */
export const recordMembersChange = (member: Member, summary: string, href?: string) =>
  recordChange(
    member,
    `${member.landlord.name}: ${summary}`,
    href?.startsWith('/admin/') ? href : landlordHref(member.landlord.id),
  );
