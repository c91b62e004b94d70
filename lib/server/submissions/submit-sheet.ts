import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { rowsIn } from '#lib/domain/imports/tab-choices';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { quote } from '#lib/domain/sheets/cells/reading';
import { fileSchema } from '#lib/domain/submissions/attachments';
import { sheetFormSchema } from '#lib/domain/submissions/form';
import { linkedSheet, surveyOf, type Sheet } from '#lib/server/imports/begin-run';
import { keepSheet } from '#lib/server/imports/sheet-files';
import { takeUpload } from '#lib/server/uploads/uploads';
import { blame, storeSubmission } from './store-submission';

const HEADINGS_SHOWN = 8;

/** The operator maps the columns later. Here it is enough that the sheet opens and has addresses. */
async function receiveSheet(sheet: Sheet) {
  const tabs = await surveyOf(sheet, { map: {}, set: {} });
  const [tab] = tabs;
  const read = tabs.filter(({ plan }) => plan.use !== 'left-out');
  if (read.length === 0) {
    const headings = tab.columns.slice(0, HEADINGS_SHOWN).map(({ heading }) => quote(heading));
    throw new Refusal(`We found no street addresses under ${headings.join(', ')}. Please add a column named Address.`);
  }
  return {
    kind: 'sheet' as const,
    title: sheet.name.slice(0, MAX_SOURCE_NAME),
    row_count: rowsIn(read),
    sheet_url: sheet.url,
    sheet_file: sheet.url ? null : await keepSheet(sheet.bytes),
  };
}

export async function submitSheet(input: unknown, headers: Headers) {
  const { link, fileName, ...sender } = parseInput(sheetFormSchema, input);
  const { file } = parseInput(fileSchema, input);
  if (file && link) throw new Refusal('Please send a file or a link, not both', { field: 'link' });
  const name = fileName || 'Uploaded sheet';
  if (file) {
    return storeSubmission(sender, headers, () =>
      takeUpload(file)
        .then((bytes) => receiveSheet({ bytes, name, url: null }))
        .catch(blame('file')),
    );
  }
  if (!link) throw new Refusal('Please choose a file or paste a link', { field: 'file' });
  return storeSubmission(sender, headers, () => linkedSheet(link).then(receiveSheet).catch(blame('link')));
}
