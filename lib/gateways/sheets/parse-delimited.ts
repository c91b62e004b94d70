import Papa from 'papaparse';
import { Refusal } from '#lib/domain/refusal';
import { MAX_FILLED_ROWS, tooManyRows, type Tab, type TableRow } from '#lib/domain/sheets/table';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE = { characters: 200_000, rows: 100 };
/** Excel takes this first line as an instruction, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([\t;,|])"?[\t;,]*\n/i;

/** Lets `a, "b, c"` hold a quoted cell, as its writer meant. Quoted cells are matched whole, so their insides stay. */
function closeUpQuotes(text: string, separator: string): string {
  if (!text.includes(' "')) return text;
  return text.replace(
    new RegExp(`(?<=^|[\n${separator}]) *("[^"]*(?:""[^"]*)*")(?= *(?:[\n${separator}]|$))`, 'g'),
    '$1',
  );
}

/**
 * The separator that splits the most rows. Papa's own guess wants rows of even width, which titles
 * and decimal commas defeat.
 */
function likeliestSeparator(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const sample = closeUpQuotes(text.slice(0, SAMPLE.characters), delimiter);
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SAMPLE.rows });
    const split = data.filter((cells) => cells.length > 1);
    // Headings have no figures in them, so a row of words alone counts for each of its cells.
    const headings = split.filter((cells) => !cells.some((cell) => /^\W*\d/.test(cell)));
    return { delimiter, score: split.length + Math.max(0, ...headings.map((cells) => cells.length)) };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

/** CSV or TSV text, with any line ends. */
export function parseDelimited(source: string): Tab {
  const lines = source.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
  const text = lines.replace(SEPARATOR_LINE, '');
  const delimiter = SEPARATOR_LINE.exec(lines)?.[1] ?? likeliestSeparator(text);

  const rows: TableRow[] = [];
  let number = 0;
  Papa.parse<string[]>(closeUpQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      number++;
      if (errors.length > 0) {
        throw new Refusal(
          `Row ${number} has a quotation mark that is not closed, or one inside a quoted cell that is not doubled.`,
        );
      }
      // Exports write ="0123" to keep a spreadsheet from taking text for a number.
      if (data.some((cell) => cell.trim()))
        rows.push({ number, cells: data.map((cell) => cell.replace(/^="([^"]*)"$/, '$1')) });
      if (rows.length > MAX_FILLED_ROWS) throw tooManyRows();
    },
  });
  return { name: null, rows };
}
