import { useState } from 'react';
import { SheetFields, type ChosenSheet } from '#components/imports/sheet-fields';
import { useSubmissionForm } from '#lib/browser/use-submission-form';
import { sheetFormSchema } from '#lib/domain/submissions/form';
import { TEMPLATE_COLUMNS } from '#lib/domain/submissions/submission';
import { SenderPart } from './sender-part';

export function SheetForm({ onSent }: { onSent(): void }) {
  const [{ file, link }, setSheet] = useState<ChosenSheet>({});
  const form = useSubmissionForm({
    url: '/api/submissions/sheets',
    schema: sheetFormSchema,
    extra: () => ({ link, fileName: file?.name }),
    files: file ? [file] : [],
    fileField: 'file',
    shape: ([upload]) => upload,
    onSent,
  });

  return (
    <form {...form.formProps} aria-label="A spreadsheet" className="relative grid grid-cols-1 gap-3.5">
      <p className="text-[0.9375rem]">
        Send it as it is: any column names will do, with one space to a row. No sheet yet?{' '}
        <a href="/api/submissions/template" download className="link font-semibold">
          Download a template
        </a>
        .
      </p>
      <details className="text-sm">
        <summary className="min-h-6 cursor-pointer font-semibold">What goes in each column</summary>
        <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-5 gap-y-1">
          {Object.entries(TEMPLATE_COLUMNS).map(([heading, example]) => (
            <div key={heading} className="contents">
              <dt>{heading}</dt>
              <dd className="text-muted">{example}</dd>
            </div>
          ))}
        </dl>
      </details>
      <SheetFields invalid={form.problem?.field} onChange={setSheet} />
      <SenderPart form={form} label="Submit the spreadsheet" />
    </form>
  );
}
