import type { UseSlug } from '#lib/domain/uses/uses';
import { districtAnswer, type DistrictAnswer } from './district-answer';
import { zoneOf, type Zone } from './districts';
import type { ZonedLot } from './shapes';
import { findSpecialDistrict, specialDistrictName } from './special-districts';
import type { Note, Verdict } from './verdicts';

export type ZoningAnswer = {
  verdict: Verdict;
  /** Why it is unknown. */
  reason?: Note;
  /** What the lot's district says. With an unknown verdict, something else may change that. */
  district?: DistrictAnswer;
};

const unknown = (text: string, section?: string, district?: DistrictAnswer): ZoningAnswer => ({
  verdict: 'unknown',
  reason: { text, section },
  district,
});

/** Manufacturing districts with an A suffix date from June 2024 (42-316). An earlier M1-5A was another district. */
const isFormerDistrict = (district: string, version: string) => /^M\d-\dA$/.test(district) && parseInt(version) < 24;

function whyNoZone(district: string) {
  if (district.startsWith('PARK')) return unknown('The city maps this lot, or part of it, as a park.');
  if (district === 'BPC') return unknown('Battery Park City has use rules of its own, by zone.', '84-00');
  return unknown(`This site has no rules for the district ${district}.`);
}

/** An overlay adds its commercial uses to those of a residence district. */
function zonesUnder(zone: Zone, overlays: string[]) {
  return zone.family === 'R' && overlays.length > 0 ? overlays.map(zoneOf) : [zone];
}

/** What zoning says of a kind of work on a lot. */
export function zoningVerdict(lot: ZonedLot | null, use: UseSlug): ZoningAnswer {
  if (!lot) return unknown('The city’s tax lot records have not been matched to this address.');
  const { zoning_districts: districts, overlays, special_districts: symbols } = lot;
  if (!districts || !overlays) return unknown('This site’s copy of the lot’s record lacks its zoning details.');
  if (districts.length === 0) return unknown('The city’s record gives this lot no zoning district.');

  const zones: Zone[] = [];
  for (const district of districts) {
    const zone = isFormerDistrict(district, lot.version) ? null : zoneOf(district);
    if (!zone) return whyNoZone(district);
    for (const part of zonesUnder(zone, overlays)) {
      if (!part) return whyNoZone(overlays.join(' or '));
      zones.push(part);
    }
  }

  const specials = (symbols ?? []).flatMap((symbol) => findSpecialDistrict(symbol) ?? []);
  const answers = zones.map((zone) => districtAnswer(zone, use, specials));
  const [answer] = answers;
  const isAgreed = new Set(answers.map((part) => JSON.stringify(part))).size === 1;
  if (!answer || !isAgreed)
    return unknown(
      `The lot is split between ${[...districts, ...overlays].join(' and ')}, whose rules differ, and the records do not say which part the space is in.`,
    );
  if (lot.is_split && districts.length === 1 && overlays.length === 0)
    return unknown('The lot is split between districts, and the record names only one.', undefined, answer);

  if (!symbols) return unknown('The record does not say whether a special district applies.', undefined, answer);
  const unread = symbols.find((symbol) => !findSpecialDistrict(symbol)?.effect);
  if (unread)
    return unknown(
      `The lot is in ${specialDistrictName(unread)}, which may change the answers.`,
      findSpecialDistrict(unread)?.section,
      answer,
    );
  return { verdict: answer.verdict, district: answer };
}
