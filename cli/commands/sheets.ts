import { z } from 'zod';
import { fromCallersFolder } from '#cli/setup/environment';
import { plural } from '#lib/domain/format';
import { describeProblems } from '#lib/domain/imports/describe-problems';
import { MAX_WITHDRAWN_SHARE, repeatText } from '#lib/domain/imports/run';
import { withSavedChoices } from '#lib/domain/imports/saved-choices';
import { defaultSourceName } from '#lib/domain/imports/source-name';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { MEANINGS, type SheetOptions } from '#lib/domain/sheets/shapes';
import { isWebLink, splitTabName } from '#lib/domain/sheets/sheet-link';
import { importListings } from '#lib/server/imports/import-listings';
import { readSheet, savedOptionsOf } from '#lib/server/imports/read-sheet';
import { isNewSite, withDatabase } from './with-database';

export type Flags = {
  map?: string[];
  set?: string[];
  status?: string[];
  source?: string;
  confirm?: boolean;
  forget?: boolean;
};

const PAIRS = { map: 'field=Column', set: 'field=value', status: 'word=meaning' };

const pairs = (flag: keyof typeof PAIRS, values: string[] = []) =>
  values.map((pair) => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
    if (!name || !value) throw new Refusal(`--${flag} takes ${PAIRS[flag]}, not "${pair}".`);
    return [name.trim(), value.trim()] as const;
  });

function meaningOf(typed: string) {
  const meaning = MEANINGS.find((known) => known === typed.toLowerCase().replace(' ', '-'));
  if (meaning) return meaning;
  throw new Refusal(`--status: "${typed}" is none of ${MEANINGS.join(', ')}.`);
}

export function optionsOf(flags: Flags): SheetOptions {
  const map = new Map<string, string[]>();
  for (const [field, heading] of pairs('map', flags.map)) map.set(field, [...(map.get(field) ?? []), heading]);
  return {
    map: Object.fromEntries(map),
    set: Object.fromEntries(pairs('set', flags.set)),
    statuses: Object.fromEntries(pairs('status', flags.status).map(([word, typed]) => [word, meaningOf(typed)])),
  };
}

export const locate = (location: string) => (isWebLink(location) ? location : fromCallersFolder(location));

export async function check(location: string, flags: Flags) {
  console.log(JSON.stringify(await readSheet(locate(location), optionsOf(flags)), null, 2));
}

const isExport = ({ listings }: Awaited<ReturnType<typeof readSheet>>) =>
  listings.some(({ externalId }) => z.guid().safeParse(externalId).success);

/** Reads a sheet by what its source remembers, and then by the flags. */
async function read(location: string, given: SheetOptions, saved: SheetOptions | null) {
  const merged = saved ? withSavedChoices(saved, given) : given;
  const options = splitTabName(location).tab ? { ...merged, tab: undefined } : merged;
  try {
    return { options, report: await readSheet(locate(location), options) };
  } catch (error) {
    if (!saved || !isRefusal(error) || !/^There is no column|has no tab/.test(error.message)) throw error;
    // The site's own export has its own headings. The source keeps its choices for the landlord's next file.
    const report = await readSheet(locate(location), given).catch(() => null);
    if (report && isExport(report)) return { options, report };
    throw new Refusal(`${error.message} The source's earlier choices still hold: add --forget to drop them.`);
  }
}

const shellWord = (text: string) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

export async function importSheet(location: string, flags: Flags) {
  const given = optionsOf(flags);
  const source = flags.source?.trim() || defaultSourceName(location);
  const isNamedByDefault = !flags.source?.trim();
  const url = isWebLink(location) ? location : null;

  // A sheet that cannot be read makes no database.
  const unaided = flags.forget || isNewSite() ? await read(location, given, null) : null;
  const { result, report } = await withDatabase(async () => {
    const { options, report } = unaided ?? (await read(location, given, await savedOptionsOf(source)));
    const result = await importListings({ source, url, options, report, confirm: flags.confirm, isNamedByDefault });
    return { result, report };
  });
  const { repeats } = result;
  if (repeats && isNamedByDefault) {
    throw new Refusal(
      `Nothing was changed: this sheet ${repeatText(repeats)}. Run it again with --source ${shellWord(repeats.name)} to update that source, or with --source ${shellWord(source)} to keep it as a source of its own.`,
    );
  }
  if (!result.published) {
    const unread = result.hidden > 0 ? ` (${result.hidden} for a status that cannot be read)` : '';
    throw new Refusal(
      `Nothing was changed: this would withdraw ${result.withdrawn + result.hidden} of the ${result.listedBefore} spaces of "${source}"${unread}, which is over ${MAX_WITHDRAWN_SHARE * 100}%. Run it again with --confirm to accept that.`,
    );
  }

  for (const line of describeProblems(report)) console.log(line);
  if (result.sampleCleared) console.log('The sample data was cleared, since this is the first real import.');
  if (repeats)
    console.log(
      `This sheet ${repeatText(repeats)}, which goes on listing its own. If it was meant to replace that source, run \`undo ${shellWord(source)}\` and import it with --source ${shellWord(repeats.name)}.`,
    );
  if (result.edits?.clash)
    console.log(
      `Kept ${plural(result.edits.clash, 'edit')} that the sheet now disputes. Choose for each under Imports.`,
    );
  console.log(`Source: ${source}`);
  const { added, changed, unchanged, withdrawn } = result;
  console.log(
    `added ${added}, changed ${changed}, unchanged ${unchanged}, withdrawn ${withdrawn}, skipped ${report.skipped.length}`,
  );
}
