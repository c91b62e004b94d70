import { addressSchema } from '#lib/domain/launch/forms';
import { done, open } from '#lib/domain/launch/steps';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { fetchPublic } from '#lib/gateways/public-fetch';
import { fetchPolicy, isLoopback, settings } from '#lib/gateways/settings';
import { answerChallenge, newChallenge } from './challenge';
import { connect } from './connect';

const TIMEOUT_MS = 5_000;
const MAX_BYTES = 2 ** 20;
const BAD_CERTIFICATE = /CERT|SIGNATURE/;

/** Why a visitor at this address would not get this very site over HTTPS, or null. */
async function objectionTo(origin: string) {
  const { host } = new URL(origin);
  const challenge = newChallenge();
  const asked = `${origin}/api/internal/identity?challenge=${challenge}`;
  try {
    const { bytes, url } = await fetchPublic(asked, {
      policy: fetchPolicy(),
      maxBytes: MAX_BYTES,
      timeoutMs: TIMEOUT_MS,
    });
    if (new URL(url).origin !== origin) return `${host} sends visitors on to ${new URL(url).origin}.`;
    return bytes.toString() === answerChallenge(challenge) ? null : `${host} answers, but with another site.`;
  } catch (error) {
    const { message } = error as Error;
    const code = /failed \((\w+)\)/.exec(message)?.[1];
    if (code === 'CERT_HAS_EXPIRED') return `The certificate of ${host} has expired.`;
    if (code && BAD_CERTIFICATE.test(code)) return `${host} has no certificate that can be trusted (${code}).`;
    if (code) return `${host} could not be reached (${code}).`;
    const status = /status: (\d+)/.exec(message)?.[1];
    return status ? `${host} answers, but not with this site (status ${status}).` : message;
  }
}

export async function addressStep(isLive: boolean) {
  const { SITE_URL } = settings();
  if (isLoopback(SITE_URL)) return open(`The site’s address is ${SITE_URL}, which only this computer can open.`);
  if (!SITE_URL.startsWith('https:'))
    return open(`${SITE_URL} has no HTTPS, so passwords and applications travel in the clear.`);
  const objection = isLive && (await objectionTo(SITE_URL));
  return objection ? open(objection) : done(`${SITE_URL} answered just now with this site and a valid certificate.`);
}

export async function saveAddress(input: unknown) {
  const { address } = parseInput(addressSchema, input);
  return connect('address', { SITE_URL: address }, async () => {
    const objection = isLoopback(address) ? 'Only this computer can open that address.' : await objectionTo(address);
    if (objection) throw new Refusal(objection, { field: 'address' });
    return `Links now lead to ${address}.`;
  });
}
