import { createHash } from 'node:crypto';
import {
  isErased,
  PAYMENT_CANCELED_PATH,
  PAYMENT_SUCCESS_PATH,
  type Application,
} from '#lib/domain/applications/application';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readToken, signToken } from '#lib/server/http/tokens';
import { readApplication } from './application-row';

const OWN = 'pay-application';
const MAILED = 'mailed-application';

/** For the browser that applied. It shows where things stand, opens the checkout, and corrects the e-mail address. */
export const paymentToken = (applicationId: string) => signToken(OWN, applicationId);

const mailedSubject = ({ id, answers: { email = '' } }: Application) =>
  `${id} ${createHash('sha256').update(`${id}${email.toLowerCase()}`).digest('base64url').slice(0, 8)}`;

/** Mail may reach a stranger at a mistyped address. So its link shows nothing typed, and ends with that address. */
export const mailedToken = (application: Application) => signToken(MAILED, mailedSubject(application));

export const paymentUrl = (origin: string, token: string) => `${origin}${PAYMENT_CANCELED_PATH}?token=${token}`;
export const statusUrl = (origin: string, token: string) => `${origin}${PAYMENT_SUCCESS_PATH}?token=${token}`;

export async function followToken(token: string) {
  const [own, mailed] = [readToken(OWN, token), readToken(MAILED, token)];
  const id = own ?? mailed?.split(' ')[0];
  const application = id ? await readApplication(serviceClient(), id) : undefined;
  return application && !isErased(application) && (own || mailed === mailedSubject(application))
    ? { application, token, isOwn: Boolean(own) }
    : undefined;
}

export async function requireToken(token: string) {
  const link = await followToken(token);
  if (!link) throw new Refusal('This payment link is not valid', { status: 404, field: 'token' });
  return link;
}
