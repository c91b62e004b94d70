import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { email } from '#lib/domain/inquiries/form';
import { withFacts } from '#lib/domain/mail/composer';
import { parseInput } from '#lib/domain/parse-input';
import { linkSchema } from '#lib/domain/shortlists/forms';
import { LINK_MAILS_PER_DAY, LISTS_PER_HOUR } from '#lib/domain/shortlists/limits';
import { ownersLinkMail } from '#lib/domain/shortlists/mails';
import { shortlistPath } from '#lib/domain/shortlists/pages';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { countRequest, keyedHash, limitPerHour, requestBrand } from '#lib/server/http/visitor';
import { queueJob } from '#lib/server/jobs/queue-job';
import { withListKey } from '#lib/server/listings/list-cookie';
import { requireOwner, tokenFor } from './access';
import type { Fields } from './edit-shortlist';

const DAY_MINUTES = 24 * 60;
const lists = () => serviceClient().from('shortlists');

/** Makes or ends a link. The browser that asks is the owner's from then on. Gives the token for it to go on with. */
export async function setLink(fields: Fields) {
  const { list } = await requireOwner(fields.token);
  const { link, isOn } = parseInput(linkSchema, fields);
  await withListKey((browser) =>
    resultOf(serviceClient().rpc('set_shortlist_link', { list, link, is_on: isOn, browser })),
  );
  const [{ editor_round } = { editor_round: 0 }] = await resultOf(lists().select('editor_round').eq('id', list));
  return tokenFor(list, 'editor', editor_round);
}

export async function mailOwnersLink(fields: Fields, headers: Headers) {
  const { list, rounds } = await requireOwner(fields.token);
  const { email: address } = parseInput(z.object({ email }), fields);
  await limitPerHour(headers, 'shortlist-mail', LISTS_PER_HOUR);
  await countRequest('shortlist-mail-to', keyedHash(address.toLowerCase()), LINK_MAILS_PER_DAY, DAY_MINUTES);
  const facts = { list, round: rounds.owner, address, brand: requestBrand(headers) };
  await queueJob('mail', `shortlist-link:${randomUUID()}`, { template: 'shortlist-link', ...facts });
  return address;
}

/** A mail that waited while its link was replaced is not sent. */
export const composeOwnersLink = withFacts(
  z.object({ list: z.string(), round: z.number(), address: z.string(), brand: z.string() }),
  async ({ list, round, address, brand }, settings, siteUrl) => {
    const [live] = await resultOf(lists().select('id').match({ id: list, owner_round: round }));
    const url = siteUrl + shortlistPath(tokenFor(list, 'owner', round));
    return live ? ownersLinkMail(address, url, brand, settings) : null;
  },
);

export async function deleteShortlist(fields: Fields) {
  const { list } = await requireOwner(fields.token);
  await resultOf(lists().delete().eq('id', list));
}
