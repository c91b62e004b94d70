import { z } from 'zod';
import { addressSchema } from '#lib/domain/admin/passwords';
import { pageAfterSignIn, WORKSPACE } from '#lib/domain/admin/sign-in';
import { SIGN_IN_LINK_MINUTES } from '#lib/domain/landlords/access';
import { parseInput } from '#lib/domain/parse-input';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { countTry } from '#lib/server/admin/throttle';
import { requestBrand, visitorKey } from '#lib/server/http/visitor';
import { isUnmailable, ownMailWaitsUntil } from '#lib/server/mail/held-mail';

const requestSchema = z.object({ email: addressSchema, next: z.unknown().optional() });

async function whatComesOfIt(email: string) {
  if (isUnmailable(email)) return 'No link was mailed, since that address is only an example.';
  if (await ownMailWaitsUntil())
    return 'No link has been mailed, since this site cannot send mail yet. Sign in with your password, or call us.';
  return `If ${email} has a workspace or an invitation, we will mail it a link. It works once, for at least ${SIGN_IN_LINK_MINUTES} minutes.`;
}

/** Nothing here depends on whose the address is, until `queue`. Call that after answering, so that timing tells nothing. */
export async function requestLink(input: unknown, headers: Headers) {
  const { email, next } = parseInput(requestSchema, input);
  await countTry('link-request', visitorKey(headers));
  await countTry('link-account', email);
  const request = {
    address: email,
    page: pageAfterSignIn(next, WORKSPACE),
    minutes: SIGN_IN_LINK_MINUTES,
    brand: requestBrand(headers),
  };
  async function queue() {
    if (isUnmailable(email)) return;
    await resultOf(serviceClient().rpc('request_sign_in_link', request)).catch((error) =>
      logProblem('sign-in-link-not-queued', error),
    );
  }
  return { done: await whatComesOfIt(email), queue };
}
