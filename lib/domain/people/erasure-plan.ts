import { plural } from '#lib/domain/format';
import { KIND_NAMES, KINDS, type KindName } from './kinds';
import type { HeldRecord } from './shapes';

const sentences = (...all: (string | false)[]) => all.filter((one) => one !== false);

/** What erasing a person would do, in words. `mentions` are the places where others' records name them. */
export function erasurePlan(records: HeldRecord[], mentions: string[]) {
  const of = (kind: KindName) => records.filter((record) => record.kind === kind);
  const has = (kind: KindName) => of(kind).length > 0;
  const offers = (state: string) => of('offer').filter(({ data }) => data.state === state);
  const named = (some: HeldRecord[]) => [...new Set(some.map(({ title }) => title))].join('; ');
  const coming = of('tour').filter(({ data }) => data.isComing);
  const teams = of('shortlist').filter(({ data }) => data.isShared);
  const isInSheets = mentions.includes('Imported sheets');

  return {
    goes: sentences(
      ...KIND_NAMES.map((kind) => {
        const words = KINDS[kind].erased;
        return words && has(kind) ? plural(of(kind).length, ...words) : false;
      }),
      has('contact') && 'Their name, phone and address as a contact for listings',
      mentions.length > 0 && `Their address, wherever it is written in: ${mentions.join('; ').toLowerCase()}`,
      'Every private link that was mailed to them',
    ),
    follows: sentences(
      coming.length > 0 &&
        `${plural(coming.length, 'coming tour is', 'coming tours are')} cancelled, and the time is free again: ${named(coming)}. The host of a booked tour is mailed.`,
      offers('accepted').length > 0 &&
        `A deal ends, and its space goes back on the market: ${named(offers('accepted'))}. Tenants whose offers waited behind it are told. Its landlord is not.`,
      offers('signed').length > 0 &&
        `A signed space stays leased, but its terms and letter go, from the comparables too: ${named(offers('signed'))}.`,
      has('membership') && 'Invitations that they sent are withdrawn.',
      has('submission') && 'An unfinished import of a sheet that they sent is discarded.',
      'They get no mail about any of this. Tell them yourself, if you mean to.',
    ),
    stays: sentences(
      has('payment') &&
        'The amounts that they paid and got back stay in the ledger, with the space and without the person. Stripe keeps its own record.',
      has('membership') &&
        `The landlord stays under its name, with its spaces and what this person wrote to its tenants: ${named(of('membership'))}.`,
      has('source') && `Sheets that were imported stay under their names: ${named(of('source'))}.`,
      has('submission') && 'Spaces that were approved stay on the site, with their photos.',
      (has('contact') || isInSheets) &&
        'The listings stay. So does a fingerprint of the person, so that a sheet that still names them does not bring them back.',
      isInSheets && 'An unfinished import keeps its sheet as it was sent, until it is applied or discarded.',
      teams.length > 0 && `A shortlist that others are on stays with them, under its title: ${named(teams)}.`,
      has('change') && 'The change log keeps what was done, without their address, full name or phone.',
      'What other people wrote about them stays, unless it has their address.',
      'Mail that has been sent, and files that were downloaded, stay where they are.',
      'Earlier backups hold all of it until they expire. If you restore one, erase this person again.',
    ),
  };
}
