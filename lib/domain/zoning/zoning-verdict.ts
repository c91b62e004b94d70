import type { UseSlug } from '#lib/domain/uses/uses';
import { districtAnswer, type DistrictAnswer } from './district-answer';
import { zoneOf } from './districts';
import type { ZonedLot } from './shapes';
import { findSpecialDistrict, specialDistrictName } from './special-districts';
import type { Note, Verdict } from './verdicts';

/** What the district of one part of a lot says. Parts with the same rule are named together. */
export type Part = DistrictAnswer & { names: string[] };

export type ZoningAnswer = {
  verdict: Verdict;
  /** Why it is unknown. */
  reason?: Note;
  /** With an unknown verdict, these are only what the districts' own rules say. */
  parts: Part[];
};

export const unknownFor = (reason: Note, parts: Part[] = []): ZoningAnswer => ({ verdict: 'unknown', reason, parts });

/** Manufacturing districts with an A suffix date from June 2024 (42-316). An earlier M1-5A was another district. */
const isFormerDistrict = (district: string, version: string) => /^M\d-\dA$/.test(district) && parseInt(version) < 24;

function whyNoZone(district: string): Note {
  if (district.startsWith('PARK')) return { text: 'The city maps this lot, or part of it, as a park.' };
  if (district === 'BPC') return { text: 'Battery Park City has use rules of its own, by zone.', section: '84-00' };
  return { text: `This site has no rules for the district ${district}.` };
}

/** An overlay adds its commercial uses to those of a residence district, and on a split lot may miss that district. */
function rulingIn(district: string, overlays: string[], isSplit: boolean) {
  const alone = { name: district, ruling: district };
  if (!district.startsWith('R') || overlays.length === 0) return [alone];
  const overlaid = overlays.map((overlay) => ({ name: `${district} with a ${overlay} overlay`, ruling: overlay }));
  return isSplit ? [...overlaid, alone] : overlaid;
}

function splitDoubt(districts: string[], overlays: string[], isSplit: boolean | null): Note | null {
  const between = [districts, overlays].find((names) => names.length > 1)?.join(' and ');
  if (!between && isSplit === null) return { text: 'The record does not say whether the lot is split.' };
  if (!between && !isSplit) return null;
  return {
    text: `The lot is split between ${between ?? 'zoning districts'}, and the records do not say which part the space is in.`,
  };
}

function specialDoubt(symbols: string[] | null): Note | null {
  if (!symbols) return { text: 'The record does not say whether a special district applies.' };
  const unread = symbols.find((symbol) => !findSpecialDistrict(symbol)?.effect);
  if (!unread) return null;
  return {
    text: `The lot is in ${specialDistrictName(unread)}, which may change the answers.`,
    section: findSpecialDistrict(unread)?.section,
  };
}

/** What zoning says of a kind of work on a lot. */
export function zoningVerdict(lot: ZonedLot | null, use: UseSlug): ZoningAnswer {
  if (!lot) return unknownFor({ text: 'The city’s tax lot records have not been matched to this address.' });
  const { zoning_districts: districts, overlays, special_districts: symbols } = lot;
  if (!districts || !overlays)
    return unknownFor({ text: 'This site’s copy of the lot’s record lacks its zoning details.' });

  const specials = (symbols ?? []).flatMap((symbol) => findSpecialDistrict(symbol) ?? []);
  const byRule = new Map<string, Part>();
  for (const { name, ruling } of districts.flatMap((each) => rulingIn(each, overlays, districts.length > 1))) {
    const zone = isFormerDistrict(ruling, lot.version) ? null : zoneOf(ruling);
    if (!zone) return unknownFor(whyNoZone(ruling));
    const answer = districtAnswer(zone, use, specials);
    const rule = JSON.stringify(answer);
    byRule.set(rule, { ...answer, names: [...(byRule.get(rule)?.names ?? []), name] });
  }
  const parts = [...byRule.values()];
  if (!parts[0]) return unknownFor({ text: 'The city’s record gives this lot no zoning district.' });

  const doubts = [splitDoubt(districts, overlays, lot.is_split), specialDoubt(symbols)].flatMap((note) => note ?? []);
  if (doubts.length === 0) return { verdict: parts[0].verdict, parts };
  return unknownFor({ text: doubts.map(({ text }) => text).join(' '), section: doubts.at(-1)?.section }, parts);
}
