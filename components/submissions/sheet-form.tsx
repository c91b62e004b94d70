import { useState } from 'react';
import { Form } from '#components/forms/form';
import { SheetFields } from '#components/imports/sheet-fields';
import { submissionForm } from '#lib/browser/submission-form';
import { sheetFormSchema } from '#lib/domain/submissions/form';
import { TEMPLATE_COLUMNS } from '#lib/domain/submissions/submission';
import { SenderPart } from './sender-part';

export function SheetForm({ onSent }: { onSent(): void }) {
  const [file, setFile] = useState<File>();
  const [progress, onProgress] = useState<string | null>(null);
  const form = submissionForm({
    url: '/api/submissions/sheets',
    schema: sheetFormSchema,
    extra: () => ({ fileName: file?.name }),
    files: file ? [file] : [],
    fileField: 'file',
    shape: ([upload]) => upload,
    onProgress,
  });

  return (
    <Form {...form} onDone={onSent} aria-label="A spreadsheet" className="grid grid-cols-1 gap-3.5">
      <p className="text-[0.9375rem]">
        Send it as it is: any column names will do, with one space to a row, on as many tabs as you like. No sheet yet?{' '}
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
      <SheetFields onFile={setFile} />
      <SenderPart progress={progress} label="Submit the spreadsheet" />
    </Form>
  );
}
