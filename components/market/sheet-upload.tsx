'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { SheetFileField } from '#components/imports/sheet-fields';
import { TextField } from '#components/ui/field';
import { postJson } from '#lib/browser/post-json';
import { uploadFile } from '#lib/browser/upload-file';
import { plural } from '#lib/domain/format';
import { typedText } from '#lib/domain/forms/outcome';
import type { SheetKind } from '#lib/domain/market/sheets/kinds';
import { countsText, lossText, sharedText, type SheetOutcome } from '#lib/domain/market/sheets/outcome';
import { MAX_SHEET_BYTES, tooManyBytes } from '#lib/domain/sheets/table';

function summaryOf({ rowCount, skippedCount, result }: SheetOutcome) {
  if (!result) return `Checked: ${plural(rowCount, 'row')} to import, ${skippedCount} skipped. Nothing was changed.`;
  if (!result.published)
    return `Nothing was changed: this would ${lossText(result)} of that name. Confirm, or give it another name to keep them.`;
  return [
    `Imported: ${countsText(result, skippedCount)}.`,
    sharedText(result),
    result.sampleCleared && 'The sample data was cleared.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function SheetUpload({ kind, creditLabel }: { kind: SheetKind; creditLabel: string }) {
  const router = useRouter();
  const [report, setReport] = useState<SheetOutcome | null>(null);

  async function send(form: FormData) {
    const { name = '', credit, step } = typedText(form);
    const file = form.get('file') as File;
    setReport(null);
    if (file.size > MAX_SHEET_BYTES) throw tooManyBytes();
    const request = { kind, step, credit, name: name.trim() || file.name, upload: await uploadFile(file) };
    setReport(await postJson<SheetOutcome>('/api/market/imports', request));
    router.refresh();
    return {};
  }

  const button = (step: 'check' | 'import' | 'confirm', label: string, style = '') => (
    <SubmitButton name="step" value={step} className={`button ${style}`}>
      {label}
    </SubmitButton>
  );
  return (
    <Form
      action={send}
      failure="The sheet could not be sent. Choose the file again and retry."
      onChange={() => setReport(null)}
      className="group grid grid-cols-1 gap-4"
    >
      <SheetFileField />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField label="Name of the import" name="name" isOptional placeholder="The file’s name" />
        <TextField label={creditLabel} name="credit" isOptional placeholder="For rows that name none" />
      </div>
      <div className="flex flex-wrap gap-3">
        {button('check', 'Check')}
        {report?.result?.published === false
          ? button('confirm', 'Confirm the removal', 'button-primary')
          : button('import', 'Import', 'button-ink')}
      </div>
      <div role="status" className="text-sm">
        <p className="hidden group-aria-busy:block">Reading the sheet...</p>
        {report && <p className="font-semibold">{summaryOf(report)}</p>}
        {report?.problems.map((problem) => (
          <p key={problem} className="mt-2 border-t pt-2">
            {problem}
          </p>
        ))}
      </div>
    </Form>
  );
}
