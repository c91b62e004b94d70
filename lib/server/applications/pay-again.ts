import { CHECKOUT_FAILED, failureText } from '#lib/domain/applications/application';
import type { FormOutcome } from '#lib/domain/form-outcome';
import { isRefusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { openCheckout } from './open-checkout';

/** For a form, which shows a failure beside its button. It gives neither a link nor a problem when nothing is due. */
export async function payAgain(token: string, headers: Headers): Promise<FormOutcome> {
  try {
    return { url: (await openCheckout(token, headers)).url ?? undefined };
  } catch (error) {
    if (isRefusal(error)) return { problem: error.message.replace(/\.?$/, '.') };
    logProblem('checkout-failed', error);
    return { problem: failureText(CHECKOUT_FAILED) };
  }
}
