import { z } from 'zod';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { submitApplication } from '#lib/server/applications/submit-application';

/** Whose offer it is, is asked before any document is stored, and again as the application is. */
export async function applyFromOffer(tenant: { id: string }, offerId: string, input: unknown, headers: Headers) {
  const asked = { offer_id: offerId, reader: 'tenant', reader_id: tenant.id };
  const isAccepted =
    z.guid().safeParse(offerId).success && (await resultOf(serviceClient().rpc('letter_for', asked), z.unknown()));
  if (!isAccepted) throw new Refusal('This offer does not stand accepted, so it takes no application', { status: 404 });
  return submitApplication(input, headers, false, { tenant: tenant.id, accepted: offerId });
}
