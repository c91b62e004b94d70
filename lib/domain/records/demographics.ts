import { count, dollars } from '#lib/domain/format';
import type { NeighborhoodSlug } from '#lib/domain/places/neighborhoods';
import { CENSUS_AREAS } from './census-areas';
import type { CensusRow, CensusTopic, Figure } from './read-census';

export type CensusArea = { code: string; name: string } & CensusRow['figures'];
export type Census = { areas: CensusArea[]; lastYears: Partial<Record<CensusTopic, number>> };

export function censusOf(rows: CensusRow[]): Census {
  const areas = new Map<string, CensusArea>();
  for (const { area_code: code, area_name: name, figures } of rows)
    areas.set(code, { ...areas.get(code), ...figures, code, name });
  return { areas: [...areas.values()], lastYears: Object.fromEntries(rows.map((row) => [row.topic, row.last_year])) };
}

export const periodText = (lastYear?: number) => (lastYear ? `${lastYear - 4}–${lastYear}` : 'undated');

/** The survey reports any higher median as these, with no margin of error. */
const TOP_CODES = { income: [200_000, 250_000], rent: [3500] };
export const incomeText = (income: number) => dollars(income) + (TOP_CODES.income.includes(income) ? '+' : '');
export const homeRentText = (rent: number) => dollars(rent) + (TOP_CODES.rent.includes(rent) ? '+' : '');
export const ageText = (age: number) => age.toFixed(1);
export const minutesText = (minutes: number) => `${count(minutes)} min`;
export const shareText = (percent: number) => `${count(percent)}%`;

export type Range = [low: number, high: number];

export const rangeText = (range: Range | null, format: (value: number) => string) =>
  range && [...new Set(range.map(format))].join('–');

/**
 * Counts add up over areas, and a mean is weighted by its commuters. Medians cannot be combined, so they are given
 * from the lowest area's to the highest's. A figure that any area lacks is unknown.
 */
export function combineAreas(areas: CensusArea[]) {
  function values(of: Figure | ((area: CensusArea) => number)) {
    const all = areas.map((area) => (typeof of === 'string' ? (area[of] ?? NaN) : of(area)));
    return all.length === 0 || all.some(Number.isNaN) ? null : all;
  }
  const sum = (of: Parameters<typeof values>[0]) => values(of)?.reduce((total, value) => total + value) ?? null;
  const ratio = (part: number | null, whole: number | null) => (part === null || !whole ? null : part / whole);
  function percent(part: Figure, whole: Figure) {
    const share = ratio(sum(part), sum(whole));
    return share === null ? null : Math.round(share * 1000) / 10;
  }
  function range(figure: Figure): Range | null {
    const all = values(figure);
    return all && [Math.min(...all), Math.max(...all)];
  }
  const commuters = ({ workers, atHome }: CensusArea) => (workers ?? NaN) - (atHome ?? NaN);
  return {
    population: sum('population'),
    age: range('medianAge'),
    income: range('medianIncome'),
    rent: range('medianRent'),
    renting: percent('renters', 'households'),
    commuteMinutes: ratio(
      sum((area) => commuters(area) * (area.commuteMinutes ?? NaN)),
      sum(commuters),
    ),
    byTransit: percent('byTransit', 'workers'),
    atHome: percent('atHome', 'workers'),
  };
}

export const areasStandingFor = ({ areas }: Census, slug: NeighborhoodSlug) =>
  areas.filter(({ code }) => CENSUS_AREAS[slug].includes(code));
