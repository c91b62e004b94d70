import { z } from 'zod';
import { inSheetWords } from '#lib/domain/imports/browser-wording';
import { describeProblems } from '#lib/domain/imports/describe-problems';
import { CREDIT_FIELD, SHEET_KINDS } from '#lib/domain/market/sheets/kinds';
import { keptText, type SheetOutcome } from '#lib/domain/market/sheets/outcome';
import { parseInput } from '#lib/domain/parse-input';
import { isRefusal } from '#lib/domain/refusal';
import { cleanText } from '#lib/domain/sheets/cells/text';
import { uploadSchema } from '#lib/domain/uploads/schemas';
import type { Admin } from '#lib/server/admin/current-admin';
import { recordChange } from '#lib/server/admin/record-change';
import { requireAdmin } from '#lib/server/admin/session';
import { takeUpload } from '#lib/server/uploads/uploads';
import { importMarketSheet, readMarketSheet } from './import-market-sheet';
import { listMarketImports, removeMarketImport } from './market-imports';

const PAGE = '/admin/market-data';
const PROBLEMS_SHOWN = 200;
const NO_NAME = 'Give the import a name.';

const kind = z.enum(SHEET_KINDS, 'Choose snapshots or leases.');
const requestSchema = z.object({
  kind,
  upload: uploadSchema,
  name: z.string(NO_NAME).transform(cleanText).pipe(z.string().min(1, NO_NAME)),
  credit: z.string().trim().default(''),
  step: z.enum(['check', 'import', 'confirm'], 'The step is check, import or confirm.'),
});

export const getMarketImports = async () => listMarketImports((await requireAdmin()).database);

function rewordRefusal(error: unknown): never {
  if (isRefusal(error)) error.message = inSheetWords(error.message);
  throw error;
}

export async function importUploadedSheet(admin: Admin, input: unknown): Promise<SheetOutcome> {
  const { kind, upload, name, credit, step } = parseInput(requestSchema, input);
  const options = { map: {}, set: credit ? { [CREDIT_FIELD[kind]]: credit } : {} };
  const sheet = await readMarketSheet(kind, { bytes: await takeUpload(upload) }, options).catch(rewordRefusal);
  const { result, warnings } =
    step === 'check'
      ? { result: null, warnings: sheet.warnings }
      : await importMarketSheet(kind, sheet, name, step === 'confirm').catch(rewordRefusal);
  if (result?.published) await recordChange(admin, `Imported ${kind} as “${name}”.`, PAGE);

  const problems = describeProblems({ ...sheet, warnings }).map(inSheetWords);
  const more = problems.length > PROBLEMS_SHOWN ? [`And ${problems.length - PROBLEMS_SHOWN} more.`] : [];
  return {
    rowCount: sheet.rows.length,
    skippedCount: sheet.skipped.length,
    problems: [...problems.slice(0, PROBLEMS_SHOWN), ...more],
    result,
  };
}

export async function removeUploadedSheet(input: unknown) {
  const held = parseInput(z.object({ kind, name: z.string() }), input);
  const { kept } = await removeMarketImport(held.kind, held.name);
  return { done: `Removed the ${held.kind} of “${held.name}”.${keptText(kept)}`, href: PAGE };
}
