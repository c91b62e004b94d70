import type { Table } from '#lib/domain/sheets/table';
import { CENSUS_AREA_CODES } from './census-areas';
import { changedLayout, numberIn } from './city-rows';

/** City Planning publishes a workbook for each topic. A column that ends in E is an estimate, and M its margin. */
export const CENSUS_TOPICS = {
  people: { population: 'Pop_1E', medianAge: 'MdAgeE' },
  work: {
    medianIncome: 'MdHHIncE',
    incomeMargin: 'MdHHIncM',
    workers: 'Wrkr16plE',
    byTransit: 'CW_PbTrnsE',
    onFoot: 'CW_WlkdE',
    atHome: 'CW_WrkdHmE',
    commuteMinutes: 'MnTrvTmE',
  },
  housing: { medianRent: 'MdGRE', rentMargin: 'MdGRM', households: 'OcHU1E', renters: 'ROcHU1E' },
} as const;

export type CensusTopic = keyof typeof CENSUS_TOPICS;
export type Figure = { [Topic in CensusTopic]: keyof (typeof CENSUS_TOPICS)[Topic] }[CensusTopic];

/** A row of `census_figures`. `last_year` ends the five years that the survey covers. */
export type CensusRow = {
  area_code: string;
  area_name: string;
  topic: CensusTopic;
  last_year: number;
  figures: Partial<Record<Figure, number | null>>;
};

/** The Census Bureau writes a large negative number where it has no estimate. */
function estimateIn(cell = '') {
  const value = numberIn(cell.trim());
  return value !== null && value >= 0 ? value : null;
}

function lastYearOf({ tabs }: Table) {
  const notes = tabs
    .filter(({ name }) => /about/i.test(name ?? ''))
    .flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
  const [, first, last] = /\b(20\d\d)\s*\p{Pd}\s*(20\d\d) ACS/u.exec(notes.join(' ')) ?? [];
  if (Number(last) - Number(first) !== 4) throw changedLayout("the workbook's About tab does not give its five years");
  return Number(last);
}

/** The figures of the site's areas from one workbook. It is refused unless it has them all. */
export function readCensus(table: Table): { records: CensusRow[]; areaCount: number } {
  const [headings, ...rows] = table.tabs.find((tab) => tab.rows[0]?.cells.includes('GeoID'))?.rows ?? [];
  const columnOf = (name: string) => headings?.cells.indexOf(name) ?? -1;
  const [topic, columns] =
    Object.entries(CENSUS_TOPICS).find(([, names]) => Object.values(names).some((name) => columnOf(name) >= 0)) ?? [];
  if (!columns) throw changedLayout('this is not a demographic, economic or housing workbook of the ACS');
  const missing = ['GeogName', ...Object.values(columns)].filter((name) => columnOf(name) < 0);
  if (missing.length > 0) throw changedLayout(`there is no column ${missing.join(', ')}`);

  const last_year = lastYearOf(table);
  const records = CENSUS_AREA_CODES.map((code) => {
    const cells = rows.find((row) => row.cells[columnOf('GeoID')] === code)?.cells;
    if (!cells)
      throw changedLayout(`there is no area ${code}. The workbook must be by 2020 Neighborhood Tabulation Area`);
    const figures = Object.entries(columns).map(([figure, name]) => [figure, estimateIn(cells[columnOf(name)])]);
    const area_name = cells[columnOf('GeogName')] || code;
    return { area_code: code, area_name, topic, last_year, figures: Object.fromEntries(figures) } as CensusRow;
  });
  const empty = Object.entries(columns).find(([figure]) =>
    records.every((row) => row.figures[figure as Figure] === null),
  );
  if (empty) throw changedLayout(`column ${empty[1]} has no figures`);
  return { records, areaCount: rows.length };
}
