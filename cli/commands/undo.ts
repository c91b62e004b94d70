import { countsText } from '#lib/domain/imports/run';
import { Refusal } from '#lib/domain/refusal';
import { undoableSourceNames, undoLastImport } from '#lib/server/imports/undo-import';
import { withDatabase } from './with-database';

export async function undo(source?: string) {
  if (!source) {
    const names = (await withDatabase(undoableSourceNames)).map((name) => `"${name}"`);
    throw new Refusal(names.length > 0 ? `Name the source: ${names.join(', ')}.` : 'There is no import to undo.');
  }

  const { run, isFirst, isPaused } = await withDatabase(() => undoLastImport(source.trim()));
  console.log(`Undid the import of "${run.sourceName}" that had ${run.counts ? countsText(run.counts) : 'no rows'}.`);
  if (isFirst) console.log('It was the first, so the source is gone too.');
  if (isPaused) console.log('The link is paused. Mend the sheet, then resume it on its page in the admin area.');
}
