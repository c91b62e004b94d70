import type { UseSlug } from '#lib/domain/uses/uses';
import type { Zone } from './districts';
import type { SpecialDistrict } from './special-districts';
import { RESIDENCE_SECTIONS, TWO_STORIES, type Condition, type UseGroup, type UseRow } from './use-tables';
import type { Verdict } from './verdicts';
import { WORK_USES, type Classing } from './work-uses';

type Known = Exclude<Verdict, 'unknown'>;

/** What one row of the tables says of the work. */
export type Reading = {
  as: string;
  use: string;
  group: UseGroup;
  verdict: Known;
  sections: string[];
  conditions: Condition[];
  readOn: string;
};
export type DistrictAnswer = { verdict: Known; readings: Reading[] };

export const sectionsOf = ({ sections, conditions }: Reading) => [
  ...sections,
  ...conditions.map(({ section }) => section),
];

const C7_COLUMN = 7;

function cellOf(row: UseRow, zone: Zone) {
  // A mixed district takes C7's list of production uses, with conditions of its own.
  const isAsC7 = zone.isMixed && row.group === 'X';
  const [section, cells] = row[isAsC7 ? 'C' : zone.family] ?? [RESIDENCE_SECTIONS[row.group], ''];
  const cell = cells.split(' ')[(isAsC7 ? C7_COLUMN : zone.column) - 1];
  return { section, isPermitted: cell?.startsWith('●') ?? false };
}

function conditionsOf(row: UseRow, zone: Zone, specials: SpecialDistrict[]) {
  const mixedKeys = row.group === 'X' ? ['MX'] : ['MX', zone.key];
  const keys = zone.isMixed ? mixedKeys : [zone.key];
  const effects = specials.flatMap(({ effect }) => effect ?? []);
  const added = effects.flatMap(({ adds = [] }) => adds.filter(([groups]) => groups.includes(row.group)));
  return [...row.conditions, ...(row.group === 'III' ? [] : [TWO_STORIES]), ...added.map(([, condition]) => condition)]
    .filter(({ where }) => where.split(' ').some((key) => keys.includes(key)))
    .filter(({ section }) => !zone.lifts?.includes(section))
    .map((condition) => effects.map(({ replaces }) => replaces?.[condition.section]).find(Boolean) ?? condition);
}

function readingOf({ as, row }: Classing, zone: Zone, specials: SpecialDistrict[]): Reading {
  const { section, isPermitted } = cellOf(row, zone);
  const conditions = isPermitted ? conditionsOf(row, zone, specials) : [];
  const permitted = conditions.length > 0 ? 'conditions' : 'allowed';
  return {
    as,
    use: row.name,
    group: row.group,
    verdict: isPermitted ? permitted : 'not-allowed',
    sections: zone.section ? [section, zone.section] : [section],
    conditions,
    readOn: row.readOn,
  };
}

const isBarred = ({ verdict }: Reading) => verdict === 'not-allowed';

/** Where the ways to class the work disagree, which of them applies is itself a condition. */
export function districtAnswer(zone: Zone, use: UseSlug, specials: SpecialDistrict[] = []): DistrictAnswer {
  const read = (isLastResort?: true) =>
    WORK_USES[use].filter((way) => way.isLastResort === isLastResort).map((way) => readingOf(way, zone, specials));
  const usual = read();
  const readings = usual.every(isBarred) ? [...usual, ...read(true).filter((way) => !isBarred(way))] : usual;
  const [only, other] = new Set(readings.map(({ verdict }) => verdict));
  return { verdict: only && !other ? only : 'conditions', readings };
}
