// The operator's commands.
import { z } from 'zod';
import { editConflict } from '#lib/domain/admin/outcome';
import { addressSchema } from '#lib/domain/admin/passwords';
import { landlordNameSchema } from '#lib/domain/landlords/access';
import { landlordHref, LANDLORDS_PATH } from '#lib/domain/landlords/pages';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { inviteMember, refuseUnmailable } from './people';
import { workspaceOf } from './queries';

const newSchema = z.object({
  name: landlordNameSchema,
  email: z.preprocess((text) => text || undefined, addressSchema.optional()),
});
const editSchema = z.object({
  id: z.uuid(),
  version: z.coerce.number().int().max(1e9),
  name: landlordNameSchema,
  changes: z.enum(['reviewed', 'live']),
});
const sourceSchema = z.object({ id: z.uuid(), source: z.uuid('Choose a source.') });

const landlords = () => serviceClient().from('landlords');

async function refuseTakenAddress(email: string, landlordId?: unknown) {
  const workspace = await workspaceOf(email);
  if (!workspace || workspace.id === landlordId) return;
  const tie = workspace.hasJoined ? 'is a member of' : 'is invited to';
  throw new Refusal(`${email} ${tie} ${workspace.name}. Remove them there first.`, { field: 'email' });
}

export async function createLandlord(admin: Admin, input: unknown, headers: Headers) {
  const { name, email } = parseInput(newSchema, input);
  if (email) {
    refuseUnmailable(email);
    await refuseTakenAddress(email);
  }
  const { id } = await resultOf(landlords().insert({ name }).select('id').single());
  const invited = email ? ` ${(await inviteMember(admin, { id, email }, headers)).done}` : '';
  return { done: `Added the landlord ${name}.${invited}`, href: landlordHref(id), redirect: landlordHref(id) };
}

/** Unlike a colleague, the operator is told when an address belongs to another landlord. */
export async function inviteForLandlord(admin: Admin, input: Record<string, unknown>, headers: Headers) {
  await refuseTakenAddress(parseInput(z.object({ email: addressSchema }), input).email, input.id);
  return inviteMember(admin, input, headers);
}

export async function editLandlord(input: unknown) {
  const { id, version, name, changes } = parseInput(editSchema, input);
  const is_reviewed = changes === 'reviewed';
  const [saved] = await resultOf(landlords().update({ name, is_reviewed }).match({ id, version }).select('version'));
  if (!saved) throw editConflict();
  return {
    done: `Saved ${name}. Their changes ${is_reviewed ? 'wait for review' : 'go live at once'}.`,
    href: landlordHref(id),
    savedVersion: saved.version,
  };
}

export async function giveSource(input: unknown, isGiven: boolean) {
  const { id, source } = parseInput(sourceSchema, input);
  const name = await resultOf(serviceClient().rpc('give_source', { source, landlord: id, is_given: isGiven }));
  return {
    done: isGiven ? `Gave the source ${name} to its landlord.` : `Took back the source ${name}.`,
    href: landlordHref(id),
  };
}

export async function closeLandlord(input: unknown) {
  const { id } = parseInput(z.object({ id: z.uuid() }), input);
  const name = await resultOf(serviceClient().rpc('close_landlord', { landlord: id }));
  return { done: `Closed the landlord ${name}.`, href: LANDLORDS_PATH, redirect: LANDLORDS_PATH };
}
