import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { CHECKS_PAGE } from '#lib/domain/confirmations/checks';
import { plural } from '#lib/domain/format';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';

const RELOAD = 'Please reload the page and try again.';
const checkSchema = z.object({
  listingId: z.guid(RELOAD),
  answer: z.enum(['available', 'leased', 'dismiss'], RELOAD),
});
const sourceSchema = z.object({ sourceId: z.guid(RELOAD) });
const switchSchema = sourceSchema.extend({ asks: z.stringbool(RELOAD) });

const gone = (what: string) => new Refusal(`This ${what} has been removed.`, { status: 404 });

const checkListingResult = z
  .object({ address: z.string(), unit: z.string().nullable(), floor: z.string().nullable() })
  .nullable();

export async function checkListing(_admin: Admin, fields: unknown): Promise<Done> {
  const { listingId, answer } = parseInput(checkSchema, fields);
  const space = await resultOf(
    serviceClient().rpc('check_listing', { listing: listingId, given: answer === 'dismiss' ? undefined : answer }),
    checkListingResult,
  );
  if (!space) throw gone('listing');
  const title = titleOf(space);
  const sentences = {
    available: `Confirmed ${title}.`,
    leased: `Marked ${title} as leased.`,
    dismiss: `Dismissed the reports of ${title}.`,
  };
  return { done: sentences[answer], href: `/admin/listing-management/${listingId}` };
}

export async function confirmSource({ database }: Admin, fields: unknown): Promise<Done> {
  const { sourceId } = parseInput(sourceSchema, fields);
  const source = await resultOf(database.from('sources').select('name').eq('id', sourceId).maybeSingle());
  if (!source) throw gone('source');
  const confirmed = await resultOf(serviceClient().rpc('confirm_source', { source: sourceId }));
  return { done: `Confirmed ${plural(confirmed, 'space')} of ${source.name}.`, href: CHECKS_PAGE };
}

export async function switchContactMails(_admin: Admin, fields: unknown): Promise<Done> {
  const { sourceId, asks } = parseInput(switchSchema, fields);
  const [source] = await resultOf(
    serviceClient().from('sources').update({ asks_contacts: asks }).eq('id', sourceId).select('name'),
  );
  if (!source) throw gone('source');
  const done = `Turned ${asks ? 'on' : 'off'} the monthly mail to the contacts of ${source.name}.`;
  const awaited = asks && (await mailWaitsUntil());
  return {
    done: awaited ? `${done} It waits in the outbox until ${awaited}.` : done,
    href: `${CHECKS_PAGE}?list=all&source=${sourceId}`,
  };
}
