import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { keysOf } from '#lib/domain/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Member } from '#lib/server/landlords/current-member';

/** The words on either side of what was changed. */
const WORDS = {
  confirm: { verb: 'Confirmed', ending: ' as still on the market' },
  leased: { verb: 'Marked', ending: ' as leased' },
  withdraw: { verb: 'Withdrew', ending: '' },
  restore: { verb: 'Put', ending: ' back on the market' },
};
const WAITING = { verb: 'Asked the leasing desk to put', ending: WORDS.restore.ending };

const requestSchema = z.object({ operation: z.enum(keysOf(WORDS).options, 'Choose what to do with them.') });
const resultSchema = z.object({ changed: z.number(), waits: z.boolean() });

export async function changeOwnSpaces(member: Member, listing_ids: string[], fields: unknown) {
  const { operation } = parseInput(requestSchema, fields);
  const query = serviceClient().rpc('change_landlord_spaces', { member: member.id, listing_ids, operation });
  const { changed, waits } = await resultOf(query, resultSchema);
  return { changed, ...(waits ? WAITING : WORDS[operation]) };
}
