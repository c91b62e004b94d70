import { z } from 'zod';
import { addressSchema } from '#lib/domain/admin/passwords';
import { INVITATION_DAYS, INVITATIONS_A_DAY, MOST_PEOPLE } from '#lib/domain/landlords/access';
import { landlordHref } from '#lib/domain/landlords/pages';
import type { Person } from '#lib/domain/landlords/shapes';
import { parseInput } from '#lib/domain/parse-input';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { countRequest, keyedHash, requestBrand } from '#lib/server/http/visitor';
import { isUnmailable, ownMailWaitsUntil } from '#lib/server/mail/held-mail';
import { isMember, type Actor } from './current-member';

const DAY_MINUTES = 24 * 60;
const FOR_ONE_ADDRESS_A_DAY = 5;

/** A member acts on their own landlord, whatever the form says. */
function subjectOf(actor: Actor, input: unknown) {
  const { email } = parseInput(z.object({ email: addressSchema }), input);
  if (isMember(actor)) return { address: email, landlord: actor.landlord.id, colleague: actor.email };
  return { address: email, landlord: parseInput(z.object({ id: z.uuid() }), input).id };
}

export async function readPeople({ database }: Actor, landlordId: string, now = new Date()): Promise<Person[]> {
  const [members, invitations] = await Promise.all([
    resultOf(database.from('landlord_members').select().eq('landlord_id', landlordId).order('joined_at')),
    resultOf(database.from('landlord_invitations').select().eq('landlord_id', landlordId).order('invited_at')),
  ]);
  const oldest = now.getTime() - INVITATION_DAYS * DAY_MINUTES * 60_000;
  return [
    ...members.map(({ email, joined_at }): Person => ({ email, since: joined_at, state: 'member' })),
    ...invitations.map(({ email, invited_at, invited_by }): Person => {
      const hasExpired = invited_by !== null && Date.parse(invited_at) <= oldest;
      return { email, since: invited_at, state: hasExpired ? 'expired' : 'invited' };
    }),
  ];
}

async function countInvitation(subject: string, allowed: number, what: string) {
  await countRequest('invitation', keyedHash(subject), allowed, DAY_MINUTES).catch((error) => {
    if (!isRefusal(error)) throw error;
    throw new Refusal(`${what} ${allowed} invitations a day. Try again tomorrow.`, { status: 429 });
  });
}

export function refuseUnmailable(address: string) {
  if (isUnmailable(address)) throw new Refusal(`${address} is only an example, and gets no mail.`, { field: 'email' });
}

export async function inviteMember(actor: Actor, input: unknown, headers: Headers) {
  const subject = subjectOf(actor, input);
  const { address, landlord } = subject;
  refuseUnmailable(address);
  if (isMember(actor)) {
    await countInvitation(`${landlord} ${address}`, FOR_ONE_ADDRESS_A_DAY, 'One address can be sent');
    await countInvitation(landlord, INVITATIONS_A_DAY, 'A workspace can send');
  }
  await resultOf(
    serviceClient().rpc('invite_member', { ...subject, brand: requestBrand(headers), most_people: MOST_PEOPLE }),
  );
  const awaited = await ownMailWaitsUntil();
  const waiting = isMember(actor)
    ? 'This site cannot send mail yet, so their link waits with the leasing desk.'
    : `Their link waits in the Outbox until ${awaited}.`;
  return {
    done: `Invited ${address}. ${awaited ? waiting : 'They will get a link by mail.'}`,
    href: landlordHref(landlord),
  };
}

/** Removes a member, or withdraws an invitation. Only the desk can remove the last member. */
export async function removeMember(actor: Actor, input: unknown) {
  const subject = subjectOf(actor, input);
  const wasMember = await resultOf(serviceClient().rpc('remove_member', subject));
  return {
    done: wasMember ? `${subject.address} is no longer a member.` : `Withdrew the invitation of ${subject.address}.`,
    href: landlordHref(subject.landlord),
    isSelf: subject.address === subject.colleague,
  };
}
