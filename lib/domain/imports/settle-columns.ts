import { namesAmenity } from '#lib/domain/listings/cells/amenities';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { Refusal } from '#lib/domain/refusal';
import { quote } from '#lib/domain/sheets/cells/reading';
import type { Column } from '#lib/domain/sheets/columns';
import type { Block, Settle } from '#lib/domain/sheets/read-records';
import { isYesOrNoColumn, sampleOf } from './column-contents';
import { ColumnDraft } from './column-draft';
import { passOverHidden } from './hidden-columns';
import { weighRivals, withRates, type Rivals } from './rival-columns';
import { settleAmounts } from './settle-amounts';
import {
  likelySuites,
  settleAddress,
  settleHouseNumbers,
  settleState,
  settleStreetParts,
  settleSuites,
} from './settle-place';
import { settleFacts } from './settle-facts';
import { settleDateOrders, settlePossession, settleStatus } from './settle-status';
import { settleTenants } from './settle-tenants';

/** The columns that could be the rent or the size, and those that are read. Null where only a person can tell. */
export type Weighed = Rivals & { read: Column[] | null };

const ROWS_COMPARED = 2000;
const VALUES_SHOWN = 2;
const NOT_READ = { rent: 'may be what a tenant pays', size: 'may be the size of the building' };

/** Decides what each column is from its heading and its cells together. */
export function settleColumns(block: Block<ListingField>, isLeftOut: (heading: string) => boolean, today: string) {
  const draft = new ColumnDraft(block, isLeftOut);
  settleAddress(draft);
  settleStreetParts(draft);
  settleHouseNumbers(draft);
  settleState(draft);
  settleSuites(draft);
  settleAmounts(draft);
  settleFacts(draft);
  settleTenants(draft, today);
  settlePossession(draft, today);
  settleStatus(draft, today);
  settleDateOrders(draft);
  if (!draft.of('amenities').some(({ isChosen }) => isChosen)) {
    for (const column of draft.unread())
      if (namesAmenity(column.heading) && isYesOrNoColumn(draft.cells(column))) draft.move(column, 'amenities');
  }
  const hidden = passOverHidden(draft, block.hiddenColumns);

  function weigh(rivals: Rivals): Weighed {
    const read = weighRivals(rivals);
    for (const column of rivals.columns) if (!read?.includes(column)) draft.passedOver.add(column.index);
    draft.set(rivals.field, read ?? []);
    return { ...rivals, read };
  }
  const sample = sampleOf(draft.rows, ROWS_COMPARED);
  const size = weigh({ field: 'size', columns: draft.of('size'), sample, sizes: [] });
  const sizes = size.read ?? size.columns;
  const rents = draft.of('rent').map((column) => withRates(column, draft.sample, sizes));
  return { draft, hidden, weighed: [weigh({ field: 'rent', columns: rents, sample, sizes }), size] };
}

/** For a reading with nobody at hand to ask, such as a command or a sync. */
export const settleOrRefuse =
  (today: string): Settle<ListingField> =>
  (block, isLeftOut) => {
    const { draft, hidden, weighed } = settleColumns(block, isLeftOut, today);
    const doubts = weighed.flatMap(({ field, columns, read }) => {
      if (read?.length) return [];
      if (read) {
        return columns.map(({ heading }) => ({
          column: heading,
          message: `This column is not read, since it ${NOT_READ[field]}. If it gives ${field}, add --map "${field}=${heading}"`,
        }));
      }
      const shown = columns.map((column) => {
        const values = [...new Set(draft.cells(column))].slice(0, VALUES_SHOWN).map(quote);
        return `${quote(column.heading)} (${values.join(', ') || 'empty'})`;
      });
      throw new Refusal(
        `Several columns could be the ${field}: ${shown.join(' or ')}. Choose one with --map "${field}=COLUMN".`,
      );
    });
    for (const { field, heading } of hidden) {
      const message = `This column is not read, since it is hidden in the workbook. If it gives ${field}, add --map "${field}=${heading}"`;
      doubts.push({ column: heading, message });
    }
    const { heading } = likelySuites(draft) ?? {};
    if (heading) {
      const message = `This column is not read, and tells spaces of one size apart. If it gives unit, add --map "unit=${heading}"`;
      doubts.push({ column: heading, message });
    }
    return { columns: draft.columns, passedOver: draft.passedOver, doubts };
  };
