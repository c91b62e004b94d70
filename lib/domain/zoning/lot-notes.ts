import type { StoredLot } from '#lib/domain/records/shapes';
import { zoneOf } from './districts';
import { levelOf, type Space } from './space';
import { findSpecialDistrict, specialDistrictName } from './special-districts';
import type { Note } from './verdicts';

/** What holds for every kind of work on the lot. */
export function lotNotes(lot: StoredLot, space?: Space): Note[] {
  const zones = [...(lot.zoning_districts ?? []), ...(lot.overlays ?? [])].flatMap((name) => zoneOf(name) ?? []);
  const isMixed = zones.some((zone) => zone.isMixed);
  const level = levelOf(space);
  const notes: Note[] = (lot.special_districts ?? []).flatMap((symbol) => {
    const { effect, section } = findSpecialDistrict(symbol) ?? {};
    return effect ? { text: `The lot is in ${specialDistrictName(symbol)}. ${effect.summary}`, section } : [];
  });
  if (lot.overlays?.length)
    notes.push({
      text: 'An overlay lets businesses into a district for homes. It may cover only part of a lot: check the map.',
    });
  if (level !== 'below' && (isMixed || zones.some(({ key }) => /^C[456]$/.test(key))))
    notes.push({
      text: 'On a floor with homes, or above one, a business needs separate access and may have to meet limits on noise, vibration and exhaust.',
      section: isMixed ? '123-31' : '32-422',
    });
  if (level !== 'upper' && level !== 'below' && (isMixed || zones.some(({ family }) => family === 'C')))
    notes.push({
      text: 'On some streets the front of a ground floor has further limits, such as 5,000 sq ft for an office.',
      section: '32-321',
    });
  return notes.filter(({ section }) => !section || !zones.every((zone) => zone.lifts?.includes(section)));
}

/** The release's year, once it is old enough for the lot to have been rezoned without the site knowing. */
export function staleYear({ version }: Pick<StoredLot, 'version'>, today: string) {
  const year = 2000 + parseInt(version);
  return year < parseInt(today) - 1 ? year : null;
}

export function floodNote({ in_flood_zone_2007: in2007, in_flood_zone_2015: in2015 }: StoredLot, space?: Space) {
  const maps = (answer: boolean) =>
    [in2007 === answer && '2007 map', in2015 === answer && '2015 preliminary map'].filter(Boolean).join(' and ');
  if (!in2007 && !in2015) {
    const clear = maps(false);
    return {
      isAtRisk: false,
      text: clear
        ? `Outside the high-risk flood zone on FEMA’s ${clear}. Heavy rain can still flood a low floor.`
        : 'Unknown: this copy of the record has no flood data.',
    };
  }
  const floor = {
    below: 'This space is below street level, where water comes first.',
    ground: 'This space is on the ground floor, which a flood could reach.',
    upper: 'This space is upstairs, but a flood can cut power, elevators and access.',
    unstated: 'Ground floors and basements are most at risk.',
  }[levelOf(space) ?? 'unstated'];
  return {
    isAtRisk: true,
    text: `${floor} All or part of the lot has at least a 1% chance of flooding each year, by FEMA’s ${maps(true)}. Ask about past floods and flood insurance.`,
  };
}

export function landmarkText({ is_landmark: isLandmark, historic_district: district }: StoredLot) {
  const where = district && `in a historic district (${district})`;
  const status = isLandmark
    ? ['The lot has a city landmark', where].filter(Boolean).join(', ')
    : where && `The lot is ${where}`;
  if (status) return `${status}. Ask before changing the outside: signs and vents may need a landmarks permit.`;
  return isLandmark === null
    ? 'Unknown: this copy of the record does not say.'
    : 'The record shows no landmark or historic district.';
}
