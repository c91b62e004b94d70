import { isUnitWording } from './cells/amount';
import { oneLine } from './cells/text';
import { columnMatcher, headingKey, headingOf, type SheetSchema } from './columns';
import type { TableRow } from './table';

/** Yardi writes 'Annual', 'Rent' and 'Per Area' on three. */
const MAX_LINES = 3;
/** Words that name a group of columns, and change the meaning of none. */
const GROUP =
  /^(?:(?:the|property|space|premises|unit|suite|listing|location|size|area|rent|price|pricing|financials?|economics|terms|availability|general|details?|info|information|and)\W*)+$/i;

/** Under a heading, what leaves it as it is: '(as of May)', '#', 'kg'. */
const REMARK = /^[([]|^.{1,3}$/;

export const hasFigures = (row?: TableRow) => Boolean(row?.cells.some((cell) => /^\s*\$?\d/.test(cell)));

function joiner<F extends string>(schema: SheetSchema<F>) {
  const match = columnMatcher(schema);
  const fieldOf = (heading: string) => [...match([heading]).keys()][0];
  const isAmount = (field?: F) => field !== undefined && schema.fields[field].isAmount;

  /** The heading of a column that has words of its own on both lines. */
  function stacked(upper: string, lower: string) {
    const both = `${upper} ${lower}`;
    if (headingKey(upper) === headingKey(lower)) return lower;
    if (fieldOf(both)) return both;
    const [above, below] = [fieldOf(upper), fieldOf(lower)];
    if (below && !isUnitWording(lower)) return isAmount(below) && !GROUP.test(upper) ? both : lower;
    if (GROUP.test(upper) && (below || !above)) return lower;
    return above && !isAmount(above) && (isUnitWording(lower) || REMARK.test(lower)) ? upper : both;
  }

  /** A word over several columns is stored in the first alone, so the others cannot tell whether it spans them. */
  function spanned(upper: string, lower: string, isRepeated: boolean) {
    const [both, below] = [`${upper} ${lower}`, fieldOf(lower)];
    const joined = fieldOf(both);
    return isRepeated || (joined && (!below || below === joined)) ? both : lower;
  }

  /** Null where the two rows are not one set of headings. */
  return (above: string[], below: string[], known: 'above' | 'below') => {
    const [uppers, lowers] = [above.map(headingOf), below.map(headingOf)];
    let group = '';
    const joined = Array.from({ length: Math.max(uppers.length, lowers.length) }, (_, index) => {
      const [upper = '', lower = ''] = [uppers[index], lowers[index]];
      group = upper || group;
      if (!lower || !group) return upper || lower;
      if (upper) return oneLine(stacked(upper, lower));
      return spanned(group, lower, lowers.indexOf(lower) !== lowers.lastIndexOf(lower));
    });

    const alone = known === 'above' ? uppers : lowers;
    const [before, after] = [match(alone), match(joined)];
    const isTitle = known === 'below' && uppers.slice(1).every((upper) => !upper);
    const addsMeaning = [...after.values()].flat().some(({ index, heading }) => {
      const isJoined = heading !== uppers[index] && heading !== lowers[index];
      return isTitle ? isJoined && !fieldOf(alone[index] ?? '') : isJoined || (known === 'below' && !alone[index]);
    });
    const separatesRepeats = !isTitle && new Set(joined).size > new Set(alone).size && known === 'below';
    const losesRequired = before.has(schema.required) && !after.has(schema.required);
    return (addsMeaning || separatesRepeats) && !losesRequired && after.size >= before.size - 1 ? joined : null;
  };
}

/** Joins the headings at `at` with the rows next to them that are part of them: 'Annual' over 'Rent' over '$/SF'. */
export function stackHeadings<F extends string>(rows: TableRow[], at: number, schema: SheetSchema<F>) {
  const main = rows[at];
  if (!main) return undefined;
  const join = joiner(schema);
  const lines = [main];
  let { cells } = main;
  for (const step of [1, -1]) {
    for (let next = at + step; lines.length < MAX_LINES; next += step) {
      const row = rows[next];
      if (!row || hasFigures(row)) break;
      const joined = step > 0 ? join(cells, row.cells, 'above') : join(row.cells, cells, 'below');
      if (!joined) break;
      cells = joined;
      lines.push(row);
    }
  }
  lines.sort((a, b) => a.number - b.number);
  return { row: { number: (lines.at(-1) ?? main).number, cells }, lines };
}
