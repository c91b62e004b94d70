import { isRefusal, Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { countRequest, keyedHash, visitorKey } from '#lib/server/http/visitor';

const LIMITS = {
  'sign-in': { allowed: 20, minutes: 1 },
  'sign-in-account': { allowed: 10, minutes: 15 },
  'reset-request': { allowed: 10, minutes: 60 },
  'reset-account': { allowed: 3, minutes: 60 },
  'reset-link': { allowed: 10, minutes: 15 },
  'link-request': { allowed: 30, minutes: 60 },
  'link-account': { allowed: 5, minutes: 60 },
  'link-use': { allowed: 30, minutes: 15 },
};

/** `subject` is a visitor's key, or an e-mail address. Any address is counted, so a limit tells nothing of accounts. */
export async function countTry(scope: keyof typeof LIMITS, subject: string) {
  const { allowed, minutes } = LIMITS[scope];
  await countRequest(scope, keyedHash(subject), allowed, minutes).catch((error) => {
    if (!isRefusal(error)) throw error;
    const wait = minutes === 1 ? 'a minute' : `up to ${minutes} minutes`;
    const remedy = scope === 'sign-in-account' ? ', or reset the password by mail' : '';
    throw new Refusal(`Too many tries. Wait ${wait}${remedy}.`, { status: 429 });
  });
}

/** Counts before the password is tried, so that guesses sent all at once are limited too. */
export async function countPasswordTry(headers: Headers, email: string) {
  await countTry('sign-in', visitorKey(headers));
  await countTry('sign-in-account', email);
}

/** Only tries that fail in a row add up. */
export async function forgetPasswordTries(headers: Headers, email: string) {
  const subjects = [visitorKey(headers), email].map(keyedHash);
  await resultOf(
    serviceClient().from('rate_limits').delete().in('scope', ['sign-in', 'sign-in-account']).in('subject', subjects),
  );
}
