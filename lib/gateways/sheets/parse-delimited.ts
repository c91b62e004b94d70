import Papa from 'papaparse';
import { MAX_COLUMNS, MAX_FILLED_ROWS, tooManyRows, type Tab, type TableRow } from '#lib/domain/sheets/table';
import { Refusal } from '#lib/domain/refusal';
import { cutLongCells, SheetBudget, tooManyColumns } from './sheet-budget';
import { tidyDelimited } from './tidy-delimited';

const SEPARATORS = ['\t', ';', ',', '|'];
/** Empty ones included. A spreadsheet has about one million. */
const MAX_ROWS = 2_000_000;
const SAMPLE = { characters: 200_000, rows: 100 };
/** Excel takes this first line as an instruction, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([\t;,|])"?[\t;,]*\n/i;

/**
 * The separator that splits the most rows. Papa's own guess wants rows of even width, which titles
 * and decimal commas defeat.
 */
function likeliestSeparator(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const sample = tidyDelimited(text.slice(0, SAMPLE.characters), delimiter);
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SAMPLE.rows });
    const split = data.filter((cells) => cells.length > 1);
    // Headings have no figures in them, so a row of words alone counts for each of its cells.
    const headings = split.filter((cells) => !cells.some((cell) => /^\W*\d/.test(cell)));
    return { delimiter, score: split.length + Math.max(0, ...headings.map((cells) => cells.length)) };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

const isFilled = (cell: string) => cell.trim() !== '';
/** Exports write ="0123" to keep a spreadsheet from taking text for a number. */
const withoutFormula = (cell: string) => cell.replace(/^="([^"]*)"$/, '$1');

/** CSV or TSV text, with any line ends. */
export function parseDelimited(source: string): Tab {
  const lines = source.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
  const text = lines.replace(SEPARATOR_LINE, '');
  const delimiter = SEPARATOR_LINE.exec(lines)?.[1] ?? likeliestSeparator(text);

  const budget = new SheetBudget();
  const rows: TableRow[] = [];
  const trimmed: string[][] = [];
  let number = 0;
  Papa.parse<string[]>(tidyDelimited(text, delimiter), {
    delimiter,
    newline: '\n',
    // That mode splits the whole text before the first row is seen.
    fastMode: false,
    step({ data, errors }) {
      if (++number > MAX_ROWS)
        throw new Refusal(`The file has over ${MAX_ROWS / 1e6} million rows, with the empty ones. Delete those.`);
      if (errors.length > 0) {
        throw new Refusal(
          `Row ${number} has a quotation mark that is not closed, or one inside a quoted cell that is not doubled.`,
        );
      }
      const filledWidth = data.findLastIndex(isFilled) + 1;
      if (filledWidth === 0) return;
      if (filledWidth > MAX_COLUMNS) throw tooManyColumns(number);
      const cells = data.slice(0, data.length > MAX_COLUMNS ? filledWidth : undefined).map(withoutFormula);
      if (data.length > MAX_COLUMNS) trimmed.push(cells);
      budget.addCells(cells.length);
      if (rows.push(cutLongCells({ number, cells })) > MAX_FILLED_ROWS) throw tooManyRows();
    },
  });

  // A row that ran on in empty cells is as wide as the table, and no sign of a misplaced value.
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(isFilled) + 1), 0);
  for (const cells of trimmed) {
    budget.addCells(width - cells.length);
    while (cells.length < width) cells.push('');
  }
  return { name: null, rows };
}
