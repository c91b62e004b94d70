import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { count } from '#lib/domain/format';
import { PAGE_LIMITS } from '#lib/domain/landlord-pages/page';
import { pageStateSchema, type PageState } from '#lib/domain/landlord-pages/shapes';
import { parseInput } from '#lib/domain/parse-input';
import { slugOf } from '#lib/domain/slug-of';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Member } from '#lib/server/landlords/current-member';

const SLUG_LENGTH = 80;
const NAME_NEEDED = 'Enter the name that tenants know you by.';
const tooLong = (most: number) => `Please keep this to ${count(most)} characters.`;

const formSchema = z.object({
  version: z.coerce
    .number('Please reload the page and try again.')
    .int()
    .min(0)
    .max(2 ** 31 - 1),
  isOn: z.string().optional().transform(Boolean),
  name: z.string(NAME_NEEDED).check(oneLine).min(1, NAME_NEEDED).max(PAGE_LIMITS.name, tooLong(PAGE_LIMITS.name)),
  about: z.string().check(paragraphs).max(PAGE_LIMITS.about, tooLong(PAGE_LIMITS.about)).default(''),
});

function outcomeOf({ isOn, isWaiting, publicSlug, declinedNote }: PageState) {
  if (!isOn) return 'Saved. The public page is off.';
  if (isWaiting)
    return `Sent the public page’s words for review. ${publicSlug ? 'It shows the earlier ones' : 'It is not public'} until then.`;
  return declinedNote
    ? 'Saved, but these words were declined. Change them to send them again.'
    : 'Saved. The public page is on.';
}

export async function saveLandlordPage({ landlord }: Member, fields: unknown): Promise<Done> {
  const { version, isOn, name, about } = parseInput(formSchema, fields);
  const words = { name, about, slug: slugOf(name, SLUG_LENGTH) || 'landlord' };
  const edit = { landlord: landlord.id, known_version: version, switched_on: isOn, words };
  const page = await resultOf(serviceClient().rpc('save_landlord_page', edit), pageStateSchema);
  return { done: outcomeOf(page), savedVersion: page.version };
}
