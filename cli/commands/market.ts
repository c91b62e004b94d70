import { createHash } from 'node:crypto';
import { csvLines } from '#lib/domain/csv';
import { plural } from '#lib/domain/format';
import { describeProblems } from '#lib/domain/imports/describe-problems';
import { defaultSourceName } from '#lib/domain/imports/source-name';
import type { SheetKind } from '#lib/domain/market/sheets/kinds';
import { countsText, keptText, lossText, sharedText } from '#lib/domain/market/sheets/outcome';
import { template } from '#lib/domain/market/sheets/layouts';
import { Refusal } from '#lib/domain/refusal';
import { isWebLink } from '#lib/domain/sheets/sheet-link';
import { fetchPolicy } from '#lib/gateways/settings';
import { loadSheet } from '#lib/gateways/sheets/load-sheet';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { importMarketSheet, readMarketSheet } from '#lib/server/market/import-market-sheet';
import { listMarketImports, removeMarketImport } from '#lib/server/market/market-imports';
import { locate, optionsOf, type Flags } from './sheets';
import { withDatabase } from './with-database';

const read = async (kind: SheetKind, location: string, flags: Flags) =>
  readMarketSheet(kind, await loadSheet(locate(location), fetchPolicy()), optionsOf(flags));

/** The name is kept on public rows, and a link would let anyone open the whole sheet. */
function defaultName(location: string) {
  const name = defaultSourceName(location);
  return isWebLink(location) ? `Link ${createHash('sha256').update(name).digest('hex').slice(0, 8)}` : name;
}

export async function printTemplate(kind: SheetKind) {
  process.stdout.write(csvLines(template(kind)));
}

export async function check(kind: SheetKind, location: string, flags: Flags) {
  console.log(JSON.stringify(await read(kind, location, flags), null, 2));
}

export async function importSheet(kind: SheetKind, location: string, flags: Flags) {
  const sheet = await read(kind, location, flags);
  const name = flags.source?.trim() || defaultName(location);
  const { result, warnings } = await withDatabase(() => importMarketSheet(kind, sheet, name, flags.confirm));
  if (!result.published) {
    throw new Refusal(
      `Nothing was changed: this would ${lossText(result)} of "${name}". Run it again with --confirm to accept that, or with another --source to keep them.`,
    );
  }
  for (const line of describeProblems({ ...sheet, warnings })) console.log(line);
  if (result.sharedCount > 0) console.log(sharedText(result));
  if (result.sampleCleared) console.log('The sample data was cleared, since this is the first real import.');
  console.log(`Source: ${name}\n${countsText(result, sheet.skipped.length)}`);
}

export async function list() {
  const imports = await withDatabase(() => listMarketImports(serviceClient()));
  for (const { kind, name, rowCount, importedAt } of imports)
    console.log([kind, name, plural(rowCount, 'row'), importedAt.slice(0, 10)].join('\t'));
  if (imports.length === 0) console.log('No market snapshots or signed leases have been imported.');
}

export async function remove(kind: SheetKind, name: string) {
  const { rowCount, kept } = await withDatabase(() => removeMarketImport(kind, name));
  console.log(`Removed ${plural(rowCount, 'row')}.${keptText(kept)}`);
}
