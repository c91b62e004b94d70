import { FACT_FIELD_NAMES, STATEMENT_LIMIT, type FactField } from '#lib/domain/facts/fact-fields';
import type { Statement } from '#lib/domain/facts/facts';
import { readStatement } from '#lib/domain/facts/read-statement';
import { namesAmenity, readAmenities } from '#lib/domain/listings/cells/amenities';
import { readYesOrNo } from '#lib/domain/listings/cells/choices';
import { parseDate, readDate } from '#lib/domain/sheets/cells/date';
import type { Reading } from '#lib/domain/sheets/cells/reading';
import type { Cell } from '#lib/domain/sheets/sheet-record';
import type { ListingRecord } from './listing-columns';

function readCell(field: FactField, text: string, { heading, column }: Cell): Reading<Statement[]> {
  const date = field === 'tenure' && parseDate(text) ? readDate(text, column?.dateOrder) : undefined;
  const { value, warning } = date?.value === null ? date : readStatement(field, date?.value ?? text, heading);
  return { value: value && typeof value === 'object' ? [value] : null, warning: warning ?? date?.warning };
}

/** Several columns may speak of one thing, as Amps and Phase do. */
function readField(record: ListingRecord, field: FactField): Statement | null {
  if (!record.has(field)) return null;
  const all = record.readAll(field, (text, cell) => readCell(field, text, cell));
  const said = all.length > 1 ? all.filter(({ words }) => words !== 'Unknown') : all;
  if (said.length < 2) return said[0] ?? null;
  const words = said.map((statement) => statement.words).join('; ');
  return { words: words.slice(0, STATEMENT_LIMIT), facts: Object.assign({}, ...said.map(({ facts }) => facts)) };
}

export function readStatements(record: ListingRecord) {
  const statements = {} as Record<FactField, Statement | null>;
  for (const field of FACT_FIELD_NAMES) statements[field] = readField(record, field);
  // 'Extra' under Electric says more than 'Included' under Utilities.
  const { power, includedCosts } = statements;
  if (power && 'cost:electricity' in power.facts && includedCosts && !/elec/i.test(includedCosts.words)) {
    const facts = { ...includedCosts.facts };
    delete facts['cost:electricity'];
    statements.includedCosts = { ...includedCosts, facts };
  }
  return statements;
}

/** A yes under a heading such as Slop Sink is an amenity too, which tenants filter by. */
export function withTickedAmenities(record: ListingRecord, amenities: string[]) {
  const ticked = FACT_FIELD_NAMES.flatMap((field) =>
    record
      .ownCells(field)
      .filter(({ text, heading }) => heading !== field && namesAmenity(heading) && readYesOrNo(text).value)
      .flatMap((cell) => readAmenities(cell.text, cell).value ?? []),
  );
  return ticked.length > 0 ? [...new Set([...amenities, ...ticked])] : amenities;
}
