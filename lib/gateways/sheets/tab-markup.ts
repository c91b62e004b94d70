import { Refusal } from '#lib/domain/refusal';
import { MAX_FILLED_ROWS, tooManyRows } from '#lib/domain/sheets/table';
import { relationshipsOf, walkXml, type Parts } from './workbook-parts';

/** Rows count from 1 and columns from 0. */
export type CellAddress = { row: number; column: number };
export type CellRange = { from: CellAddress; to: CellAddress };

/** What a tab holds besides its values, and which read-excel-file leaves out. */
export type TabMarkup = {
  links: (CellRange & { url: string })[];
  errors: (CellAddress & { text: string })[];
  merges: CellRange[];
  hiddenRows: Set<number>;
};

/** Values are read into a full grid, so one stray cell in a far corner would exhaust memory. */
const MAX_GRID_CELLS = 20_000_000;

function cellAddress(reference = ''): CellAddress {
  const [, letters = '', row] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  return {
    row: Number(row),
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

function cellRange(reference = ''): CellRange {
  const [from, to = from] = reference.split(':');
  return { from: cellAddress(from), to: cellAddress(to) };
}

/** Also refuses a tab that is too large, before any value is read. */
export function readTabMarkup(parts: Parts, path: string): TabMarkup {
  const markup: TabMarkup = { links: [], errors: [], merges: [], hiddenRows: new Set() };
  const targets = relationshipsOf(parts, path);
  const filled = { rows: 0, lastRow: 0, width: 0 };
  let cell = { reference: '', isError: false };

  function countCell() {
    const { row, column } = cellAddress(cell.reference);
    if (row !== filled.lastRow && ++filled.rows > MAX_FILLED_ROWS) throw tooManyRows();
    filled.lastRow = row;
    filled.width = Math.max(filled.width, column + 1);
    if (row * filled.width > MAX_GRID_CELLS) {
      throw new Refusal(
        `The workbook reaches as far as cell ${cell.reference}. Delete the stray cells outside the table.`,
      );
    }
  }

  walkXml(
    parts.get(path) ?? '',
    (name, attribute) => {
      if (name === 'c') cell = { reference: attribute('r') ?? '', isError: attribute('t') === 'e' };
      if (name === 'row' && /^(1|true)$/.test(attribute('hidden') ?? '')) markup.hiddenRows.add(Number(attribute('r')));
      if (name === 'mergeCell') markup.merges.push(cellRange(attribute('ref')));
      const url = name === 'hyperlink' && targets.get(attribute('id'));
      if (url) markup.links.push({ ...cellRange(attribute('ref')), url });
    },
    (tag, text) => {
      if (tag === 'v' || tag === 't') countCell();
      if (tag === 'v' && cell.isError) markup.errors.push({ ...cellAddress(cell.reference), text });
      const url = tag === 'f' && /^(?:_xlfn\.)?(?:HYPERLINK|IMAGE)\(\s*"([^"]+)"\s*[,;)]/i.exec(text)?.[1];
      if (url) markup.links.push({ ...cellRange(cell.reference), url });
    },
  );
  return markup;
}
