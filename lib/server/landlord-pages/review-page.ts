import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { PAGE_LIMITS } from '#lib/domain/landlord-pages/page';
import { landlordHref } from '#lib/domain/landlords/pages';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { oneLine } from '#lib/domain/typed-text';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

const RELOAD = 'Please reload the page and try again.';
const DONE = {
  approve: 'Approved the words of a landlord’s public page.',
  decline: 'Declined the words of a landlord’s public page.',
  'take-down': 'Took a landlord’s public page down.',
};

const formSchema = z.object({
  landlordId: z.guid(RELOAD),
  version: z.coerce.number(RELOAD).int(RELOAD),
  verdict: z.enum(['approve', 'decline', 'take-down'], RELOAD),
  note: z
    .string()
    .check(oneLine)
    .max(PAGE_LIMITS.note, `Please keep this to ${PAGE_LIMITS.note} characters.`)
    .default(''),
});

export async function reviewLandlordPage({ database }: Admin, fields: unknown): Promise<Done> {
  const { landlordId, version, verdict, note } = parseInput(formSchema, fields);
  if (verdict !== 'approve' && !note) throw new Refusal('Say why, so that they can put it right.', { field: 'note' });
  await resultOf(database.rpc('review_landlord_page', { landlord: landlordId, known_version: version, verdict, note }));
  return { done: DONE[verdict], href: landlordHref(landlordId) };
}
