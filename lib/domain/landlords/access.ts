import { z } from 'zod';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { oneLine } from '#lib/domain/typed-text';

export const SIGN_IN_LINK_MINUTES = 60;
/** `private.invitation_lasts` says the same. */
export const INVITATION_DAYS = 14;
/** Members and invitations together. */
export const MOST_PEOPLE = 100;
export const INVITATIONS_A_DAY = 100;
export const MAX_NAME_LENGTH = 200;

export const LINK_PAGE = `${WORKSPACE.signInPage}/link`;

const NAME_NEEDED = 'Enter the landlord’s name.';
export const landlordNameSchema = z
  .string(NAME_NEEDED)
  .check(oneLine)
  .min(1, NAME_NEEDED)
  .max(MAX_NAME_LENGTH, `Keep the name to ${MAX_NAME_LENGTH} characters.`);
