import { FIGURES_DAYS, SPACES_PER_PAGE } from '#lib/domain/confirmations/contact-page';
import { contactSpacesSchema } from '#lib/domain/confirmations/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { workspaceOf } from '#lib/server/landlords/queries';
import { contactOfSpacesToken, contactOfStopToken, stopToken } from './contact-links';

export const readContactSpaces = async (contact_id: string, skip: number, take: number) =>
  resultOf(
    serviceClient().rpc('contact_spaces', { contact_id, period_days: FIGURES_DAYS, skip, take }),
    contactSpacesSchema.nullable(),
  );

/** Null for a link that is forged or has expired. */
export async function getContactSpaces(token: string, page: number) {
  const id = contactOfSpacesToken(token);
  if (!id) return null;
  const contact = await readContactSpaces(id, (page - 1) * SPACES_PER_PAGE, SPACES_PER_PAGE);
  return contact && { ...contact, stopToken: stopToken(id), workspace: await workspaceOf(contact.email) };
}

export async function getMailChoice(token: string) {
  const id = contactOfStopToken(token);
  if (!id) return null;
  const contact = await resultOf(
    serviceClient().from('asked_contacts').select('is_stopped').eq('id', id).maybeSingle(),
  );
  return contact && { isStopped: contact.is_stopped };
}
