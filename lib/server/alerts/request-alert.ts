import { createHmac } from 'node:crypto';
import { inboxOf } from '#lib/domain/alerts/inbox';
import { requireAlert } from '#lib/domain/alerts/read-alert';
import { alertQuery } from '#lib/domain/alerts/saved-search';
import { linkRequestSchema, signUpSchema } from '#lib/domain/alerts/sign-up-form';
import { REQUEST_LIMITS } from '#lib/domain/alerts/subscription';
import { newYorkDate } from '#lib/domain/calendar';
import type { Filters } from '#lib/domain/listings/filters';
import { parseInput } from '#lib/domain/parse-input';
import { serverSettings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance, requestBrand, visitorKey } from '#lib/server/http/visitor';
import { databaseFilters } from '#lib/server/search/search-listings';

/** 32 hex digits, which Postgres also takes as a uuid. */
const keyOf = (text: string) =>
  createHmac('sha256', serverSettings().APP_SECRET).update(`subscriber\n${text}`).digest('hex').slice(0, 32);

export const inboxKeyOf = (email: string) => keyOf(inboxOf(email));

export const limitsFor = (headers: Headers) => ({
  ...REQUEST_LIMITS,
  visitorHour: allowance(headers, REQUEST_LIMITS.visitorHour),
});

const alertRow = (filters: Filters, isDigest: boolean) => ({
  is_digest: isDigest,
  query: alertQuery(filters),
  filters: databaseFilters(filters),
});

/** Asks the address to confirm an alert for `search`, or with no search the digest. */
export async function requestAlert(input: unknown, headers: Headers) {
  const { email, search, website } = parseInput(signUpSchema, input);
  const wanted =
    search === undefined
      ? alertRow({}, true)
      : alertRow(requireAlert(new URLSearchParams(search), newYorkDate(new Date())), false);
  // A robot that filled the hidden field gets the usual answer, so that it learns nothing.
  if (website) return;
  const person = { id: keyOf(email), email, inbox_key: inboxKeyOf(email), brand: requestBrand(headers) };
  await resultOf(
    serviceClient().rpc('request_alert', { person, wanted, visitor: visitorKey(headers), limits: limitsFor(headers) }),
  );
}

/** Mails a subscriber the link to their alerts. Any other address gets nothing, and the caller cannot tell. */
export async function requestManageLink(input: unknown, headers: Headers) {
  const { email, website } = parseInput(linkRequestSchema, input);
  if (website) return;
  const request = { address: email, visitor: visitorKey(headers), limits: limitsFor(headers) };
  await resultOf(serviceClient().rpc('request_alerts_link', request));
}
