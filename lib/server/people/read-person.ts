import { parseInput } from '#lib/domain/parse-input';
import { isAddress } from '#lib/domain/people/pages';
import { holdingsSchema, personSchema } from '#lib/domain/people/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

type Reader = Pick<Admin, 'database'>;

/** A person's own records. */
export const readHoldings = ({ database }: Reader, person: string) =>
  resultOf(database.rpc('read_person', { person }), holdingsSchema);

/** With the places where others' records name them, which takes a read of the whole catalogue. */
export async function readPerson(admin: Reader, input: unknown) {
  const { person } = parseInput(personSchema, input);
  const holdings = await readHoldings(admin, person);
  const isSomeone = holdings.records.length > 0 || isAddress(person);
  const mentions = isSomeone ? await resultOf(admin.database.rpc('person_mentions', { person })) : [];
  return { person, ...holdings, mentions, isHeld: holdings.records.length + mentions.length > 0 };
}
