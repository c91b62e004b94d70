import type { ListingField } from '#lib/domain/listings/field-lists';
import type { Cell } from '#lib/domain/sheets/sheet-record';
import type { ListingRecord } from './listing-columns';

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* (?:\d\d?,? )?20\d\d`;
const FREE_FROM = String.raw`avail(?:able)? (?:(?:from|on|in) )?(?:\d\d?/\d\d?/\d{2,4}|${MONTH}|q[1-4] 20\d\d)`;
const TAKEN = String.raw`(?:(?:recently|just|fully|now|currently) )?(?:leased|rented|occupied)(?: (?:to|by|until|thru|through|as of|on|since) .*| [\d/.-]+| (?:in )?${MONTH})?|tenant in place(?: (?:until|thru|through|to) .*)?|lease out|lease (?:signed|executed)(?: [\d/.-]+)?|no longer available`;
const OTHER =
  'taken|not available|unavailable|(?:application |lease )?pending(?: application)?|on hold|under offer|in contract|coming soon|off(?: the)? market';
const EDGE = String.raw`(?:[()[\]*!;,.|]|\p{Pd}(?= |$)|(?<= |^)\p{Pd})+`;
/** A phrase that stands apart. 'Can be leased with 202' and 'the floor above is leased' have none. */
const markOf = (phrases: string, start = '') =>
  new RegExp(String.raw`(?:^|${EDGE}${start}) ?(${phrases}) ?(?:${EDGE}|:|$)`, 'iu');
const IN_PROSE = markOf(`${TAKEN}|${OTHER}|^(?:current )?tenant(?=: ?(?!none|vacant|n/a|tbd)\\w)`);
/** Only where it opens a note, since 'Roof deck, available May 2027' is about something else. */
const OPENS_WITH_DATE = new RegExp(String.raw`^(${FREE_FROM})\b`, 'i');
/** After an address or a figure, a space is enough. */
const IN_VALUE = markOf(`${TAKEN}|${OTHER}`, '| ');
const TAKEN_IN_PROSE = markOf(TAKEN);
/** Far cheaper than the others, and nearly every cell fails it. */
const MAY_HAVE_MARK = /leas|rented|occup|avail|pend|hold|offer|contract|soon|market|taken|tenant/i;

/** 'Pending' in a column that nothing is known of may be about a permit, so there only 'leased' and its like count. */
export const hasStatusMark = (text: string, heading: string) =>
  MAY_HAVE_MARK.test(text) && (/^$|note|comment|remark/i.test(heading) ? IN_PROSE : TAKEN_IN_PROSE).test(text);

/** A 0 under 'Available SF'. */
const isNoneFree = ({ text, heading }: Cell) => /^0(\.0+)?( ?r?sf)?$/i.test(text) && /avail|vacan/i.test(heading);

const VALUES: ListingField[] = ['address', 'unit', 'floor', 'rent', 'size', 'leaseTerm'];
const PROSE: ListingField[] = ['description', 'statusMark'];

/** Moves 'LEASED' from wherever a row has it, such as in place of the rent or after the address, to its status. */
export function liftStatusMarks(record: ListingRecord) {
  const marks: Cell[] = [];
  for (const field of VALUES) {
    const cells = record.ownCells(field);
    if (field === 'size' && cells[0] && isNoneFree(cells[0])) {
      marks.push({ text: 'Occupied', heading: cells[0].heading });
      record.replace(field, []);
    }
    if (!cells.some(({ text }) => MAY_HAVE_MARK.test(text))) continue;
    const rest = cells.flatMap((cell) => {
      const [whole, mark] = IN_VALUE.exec(cell.text) ?? [];
      // In place of a rent or a size, this says only that the figure is unknown.
      if (!whole || !mark || (/^(not |un)available$/i.test(cell.text) && field !== 'unit')) return cell;
      const text = cell.text.replace(whole, ' ').trim();
      // In place of an address, it is the title of the rows under it.
      if (!text && field === 'address' && !record.has('unit') && !record.has('floor')) return cell;
      marks.push({ text: mark, heading: field });
      return text ? { ...cell, text } : [];
    });
    record.replace(field, rest);
  }
  for (const field of PROSE) {
    for (const { text, heading } of record.ownCells(field)) {
      const [, mark] = (MAY_HAVE_MARK.test(text) && (IN_PROSE.exec(text) ?? OPENS_WITH_DATE.exec(text))) || [];
      // A description may well end with 'Roof deck: coming soon', so there a mark comes first.
      const isLeading = field !== 'description' || text.replace(/^\W+/, '').startsWith(mark ?? '');
      if (mark && isLeading) marks.push({ text: mark, heading });
    }
  }
  if (marks.length > 0) record.replace('status', [...record.ownCells('status'), ...marks]);
}
