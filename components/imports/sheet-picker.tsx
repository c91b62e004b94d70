'use client';

import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { postJson } from '#lib/browser/post-json';
import { uploadFile } from '#lib/browser/upload-file';
import { IMPORT_AREAS, type ImportArea } from '#lib/domain/imports/areas';
import { runPath } from '#lib/domain/imports/run';
import { Refusal } from '#lib/domain/refusal';
import { MAX_SHEET_BYTES, tooManyBytes } from '#lib/domain/sheets/table';
import { SheetFields } from './sheet-fields';

async function sheetOf(form: FormData) {
  const [file, link] = [form.get('file') as File, String(form.get('link')).trim()];
  if (file.size > MAX_SHEET_BYTES) throw tooManyBytes();
  if (file.name) return { fileName: file.name, upload: await uploadFile(file) };
  if (!link) throw new Refusal('Choose a file, or paste a link.');
  return { link };
}

/** The first step of an import. With `sourceId`, the sheet is a new version of that source. */
export function SheetPicker({ area, sourceId, link }: { area: ImportArea; sourceId?: string; link?: string }) {
  async function begin(form: FormData) {
    const { id } = await postJson<{ id: string }>(IMPORT_AREAS[area].api, { ...(await sheetOf(form)), sourceId });
    return { redirect: runPath(id, area) };
  }

  return (
    <Form
      action={begin}
      failure="The sheet could not be sent. Please try again."
      className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[1fr_1fr_auto]"
    >
      <SheetFields link={link} />
      <SubmitButton pending="Reading the sheet..." className="button button-primary lg:mt-6">
        Choose columns
      </SubmitButton>
    </Form>
  );
}
