import { z } from 'zod';
import { plural } from '#lib/domain/format';
import { addressFragment, completions, MOST_SUGGESTIONS, type Suggestion } from '#lib/domain/search/suggestions';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const addressesResult = z.array(z.object({ address: z.string(), spaces: z.number() }));

/** Ways to finish what is being typed. Buildings take the room that places, lines and amenities leave. */
export async function suggest(sentence: string): Promise<Suggestion[]> {
  const known = completions(sentence);
  const [fragment, take] = [addressFragment(sentence), MOST_SUGGESTIONS - known.length];
  if (!fragment || take === 0) return known;
  const found = await resultOf(anonClient().rpc('suggest_addresses', { start: fragment.typed, take }), addressesResult);
  const buildings = found.map(({ address, spaces }) => ({
    label: address,
    kind: plural(spaces, 'space'),
    text: fragment.lead + address,
  }));
  // After a house number, a word begins a street.
  return buildings.length > 0 && /^\d\S* \S/.test(fragment.typed) ? buildings : [...known, ...buildings];
}
