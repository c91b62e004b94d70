import { addressSchema } from '#lib/domain/applications/form';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerHour } from '#lib/server/http/visitor';
import { readApplication } from './application-row';
import { requireToken } from './payment-links';
import { closeLiveCheckout } from '#lib/server/ledger/sync-checkout';

const CORRECTIONS_PER_HOUR = 10;

/** It may still be open in another tab. Should this fail, the schedule closes it. */
async function closeOutdatedCheckout(id: string) {
  const application = await readApplication(serviceClient(), id);
  if (application?.checkouts.some(({ state, isOutdated }) => state === 'open' && isOutdated))
    await closeLiveCheckout(application).catch((error) => logProblem('checkout-not-closed', error));
}

/** The applicant mends their own address. The receipt follows it. */
export async function correctAddress(token: string, input: unknown, headers: Headers) {
  const { application, isOwn } = await requireToken(token);
  const { email } = parseInput(addressSchema, input);
  if (!isOwn || application.decidedAt)
    throw new Refusal('The address can no longer be changed here. Please write to us, or call.', { status: 409 });
  await limitPerHour(headers, 'application-address', CORRECTIONS_PER_HOUR);
  await resultOf(
    serviceClient().rpc('readdress_application', {
      application: application.id,
      address: email,
      seen_version: application.version,
    }),
  );
  await closeOutdatedCheckout(application.id);
  return email;
}
