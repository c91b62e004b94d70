import { settings } from '#lib/gateways/settings';
import { requestBrand, requestHost } from '#lib/server/http/visitor';

/** The payer comes back to the brand that they left. */
export function payerOrigin(headers: Headers) {
  const { protocol, origin } = new URL(settings().SITE_URL);
  return requestBrand(headers) === 'offices' ? `${protocol}//${requestHost(headers)}` : origin;
}
