import { z } from 'zod';
import { newPasswordSchema } from '#lib/domain/admin/passwords';
import { pageAfterSignIn, WORKSPACE } from '#lib/domain/admin/sign-in';
import type { SignInLink } from '#lib/domain/landlords/shapes';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { startSession } from '#lib/gateways/supabase/accounts';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { freshAccount } from '#lib/server/admin/accounts';
import { countTry } from '#lib/server/admin/throttle';
import { visitorKey } from '#lib/server/http/visitor';
import { memberOf } from './current-member';
import { forgetSignInLinks, linkOfToken, spendLink } from './links';
import { storeMembersPassword } from './passwords';
import { recordMembersChange } from './record-change';

const DEAD_LINK = 'This link has expired or was used already. Ask for a new one.';
const ELSEWHERE = 'This address belongs to another landlord’s workspace. Leave that one first, under its Settings.';

const anything = z.unknown().optional();
const entrySchema = z.object({ token: anything, password: anything, passwordAgain: anything });

async function accept({ email }: SignInLink, invitation: string) {
  const account = await freshAccount(email);
  if (!(await resultOf(serviceClient().rpc('accept_invitation', { invitation, account }))))
    throw new Refusal(DEAD_LINK);
}

/** Spends the link, leaves `database` signed in, and gives the page to open. A slip in the password spends nothing. */
export async function enterByLink(database: Client, input: unknown, headers: Headers) {
  const fields = parseInput(entrySchema, input);
  const chosen = fields.password || fields.passwordAgain ? parseInput(newPasswordSchema, fields) : null;
  await countTry('link-use', visitorKey(headers));
  const link = await linkOfToken(fields.token);
  if (link?.belongsElsewhere) throw new Refusal(ELSEWHERE, { status: 409 });
  if (!link || !(await spendLink(link.id))) throw new Refusal(DEAD_LINK);

  if (link.invitationId) await accept(link, link.invitationId);
  await forgetSignInLinks(link.email);
  await startSession(database, link.email);
  try {
    const member = await memberOf(database);
    if (!member) throw new Refusal(DEAD_LINK);
    if (link.invitationId) await recordMembersChange(member, 'Accepted the invitation.');
    if (chosen) {
      await storeMembersPassword(member, chosen.password, headers);
      await recordMembersChange(member, 'Password chosen through a mailed link.');
    }
  } catch (failure) {
    await database.auth.signOut({ scope: 'local' });
    throw failure;
  }
  return pageAfterSignIn(link.nextPage, WORKSPACE);
}
