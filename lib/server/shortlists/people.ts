import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { collectSchema, homeSchema, joinSchema, personSchema } from '#lib/domain/shortlists/forms';
import { MAX_PEOPLE } from '#lib/domain/shortlists/limits';
import { teamOf } from '#lib/domain/transit/commute';
import { startText } from '#lib/domain/transit/describe-team';
import { readHomes, whyNotCounted } from '#lib/domain/transit/read-homes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { withListKey } from '#lib/server/listings/list-cookie';
import { requireEditor, requireOwner, requirePerson, tokenFor } from './access';
import type { Fields } from './edit-shortlist';

const collect = (list: string, browser: string, is_on: boolean) =>
  resultOf(serviceClient().rpc('collect_for_shortlist', { list, browser, is_on }));

/** By the owner's link it also makes this browser the owner's, and gives the team's token to go on with. */
export async function joinShortlist(fields: Fields) {
  const { list, role, personId, rounds, isByOwnersLink } = await requireEditor(fields.token);
  const { name, isReturning, collects } = parseInput(joinSchema, fields);
  const request = {
    list,
    chosen: name,
    is_returning: isReturning,
    as_owner: role === 'owner',
    most_people: MAX_PEOPLE,
  };
  await withListKey(async (browser) => {
    await resultOf(serviceClient().rpc('join_shortlist', { ...request, browser }));
    if (!personId) await collect(list, browser, collects);
  });
  return isByOwnersLink ? tokenFor(list, 'editor', rounds.editor) : null;
}

export async function setCollecting(fields: Fields) {
  const { list } = await requirePerson(fields.token);
  const { collects } = parseInput(collectSchema, fields);
  await withListKey((browser) => collect(list, browser, collects));
}

/** Says how the place was understood. One that cannot be timed is kept, and one with several meanings is asked about. */
export async function setHome(fields: Fields) {
  const { list, personId: person } = await requirePerson(fields.token);
  const typed = parseInput(homeSchema, fields).home.trim();
  const { homes, problems } = readHomes(typed);
  const question = problems.find(({ isQuestion }) => isQuestion);
  if (typed && (homes.length !== 1 || question))
    throw new Refusal(question?.message ?? 'Enter one station, town or ZIP code.', { field: 'home' });
  await resultOf(serviceClient().rpc('set_shortlist_home', { list, person, place: homes[0]?.id }));
  const [member] = teamOf(homes);
  if (!member) return 'Your commute has been taken off.';
  return member.timing
    ? `Your commute is from ${member.home.label}. ${startText(member)}`
    : `${member.home.label} is kept, and not counted. ${whyNotCounted(member.home)}`;
}

/** Anyone may leave, and the owner may remove anyone. Their votes and commute go, and their notes lose their name. */
export async function removePerson(fields: Fields) {
  const { list, personId } = await requireEditor(fields.token);
  const { personId: person } = parseInput(personSchema, fields);
  if (person !== personId) await requireOwner(fields.token);
  await resultOf(serviceClient().rpc('remove_shortlist_person', { list, person }));
}
