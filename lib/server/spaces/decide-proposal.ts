import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { count } from '#lib/domain/format';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { cleanText } from '#lib/domain/sheets/cells/text';
import { MAX_REASON_LENGTH } from '#lib/domain/spaces/limits';
import { REVIEWS_PATH } from '#lib/domain/spaces/pages';
import { proposalTitle } from '#lib/domain/spaces/proposal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import type { Actor, Member } from '#lib/server/landlords/current-member';
import { heldNote } from '#lib/server/listings/held-note';
import { planChange } from './plan-change';
import { findOpenProposal } from './queries';

const whole = z.coerce.number().int();
const seenSchema = z.object({ id: z.guid(), revision: whole });
/** The version of the listing that the change was shown beside. */
const approvalSchema = z.object({ version: whole.optional() });
const reasonSchema = z.object({
  reason: z
    .string()
    .default('')
    .transform((text) => cleanText(text))
    .pipe(
      z
        .string()
        .min(1, 'Say why, so that the landlord can mend it.')
        .max(MAX_REASON_LENGTH, `A reason has at most ${count(MAX_REASON_LENGTH)} characters.`),
    ),
});

/** The database checks this again as it writes. Here it keeps the pictures of an amended change private. */
async function seenProposal(actor: Actor, fields: unknown, { mayBeDeclined = false } = {}) {
  const { id, revision } = parseInput(seenSchema, fields);
  const proposal = await findOpenProposal(actor, id);
  if (proposal?.version === revision && (mayBeDeclined || proposal.state === 'waiting')) return proposal;
  const message = 'This change has since been amended, cancelled or decided. Reload the page to see it as it is.';
  throw new Refusal(message, { status: 409 });
}

export async function approveProposal(admin: Admin, fields: unknown): Promise<Done> {
  const { version } = parseInput(approvalSchema, fields);
  const proposal = await seenProposal(admin, fields);
  const plan = await planChange(proposal.listing, proposal, { isReady: true });
  const request = { proposal: proposal.id, seen_version: proposal.version, plan, listing_version: version };
  const id = await resultOf(admin.database.rpc('approve_proposal', request));
  return {
    done: `Approved the change to ${proposalTitle(proposal)} by ${proposal.landlord.name}.${await heldNote(admin, id)}`,
    href: editListingPath(id),
  };
}

export async function declineProposal(admin: Admin, fields: unknown): Promise<Done> {
  const { reason } = parseInput(reasonSchema, fields);
  const proposal = await seenProposal(admin, fields);
  await resultOf(
    admin.database.rpc('decline_proposal', { proposal: proposal.id, seen_version: proposal.version, reason }),
  );
  return {
    done: `Declined the change to ${proposalTitle(proposal)} by ${proposal.landlord.name}.`,
    href: REVIEWS_PATH,
  };
}

export async function cancelProposal(member: Member, fields: unknown): Promise<Done> {
  const proposal = await seenProposal(member, fields, { mayBeDeclined: true });
  const request = { member: member.id, proposal: proposal.id, seen_version: proposal.version };
  await resultOf(serviceClient().rpc('cancel_proposal', request));
  return {
    done: `${proposalTitle(proposal)}: ${proposal.state === 'waiting' ? 'cancelled' : 'discarded'} the change.`,
  };
}
