'use client';

import { useState } from 'react';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { ProgressBar } from '#components/ui/progress-bar';
import { uploadFile } from '#lib/browser/upload-file';
import type { FormAction } from '#lib/domain/forms/outcome';
import { Refusal } from '#lib/domain/refusal';
import { MAX_ADMIN_UPLOAD_BYTES } from '#lib/domain/uploads/parts';

const LIMIT = `${MAX_ADMIN_UPLOAD_BYTES / 2 ** 20} MB`;

export function FileUpload({ load }: { load: FormAction }) {
  const [progress, setProgress] = useState<{ value: number; max: number } | null>(null);

  async function send(form: FormData) {
    const file = form.get('download') as File;
    if (file.size > MAX_ADMIN_UPLOAD_BYTES)
      throw new Refusal(
        `The file is over ${LIMIT}. Filter it by date or borough on the city’s site, and download it again.`,
        { field: 'download' },
      );
    try {
      const { id, size } = await uploadFile(file, (value) => setProgress({ value, max: file.size }));
      form.delete('download');
      for (const [name, value] of Object.entries({ file: file.name, id, size })) form.set(name, String(value));
      return await load(form);
    } finally {
      setProgress(null);
    }
  }

  return (
    <Form
      action={send}
      failure="The file could not be sent. Please try again."
      resets
      draft={false}
      className="grid grid-cols-1 gap-3 rounded-md border bg-surface p-4 text-sm"
    >
      <h2 className="text-base font-bold">Load a file from the city</h2>
      <p className="text-muted">
        A download of any of these, up to {LIMIT}: CSV or JSON for lots and permits, and a workbook or its zip archive
        for the survey. The site tells which it is. Lots are kept for your own buildings, so add listings first.
      </p>
      <TextField label="File" name="download" type="file" accept=".csv,.json,.geojson,.xlsx,.zip" />
      {progress && <ProgressBar label="Sending the file" {...progress} />}
      <SubmitButton pending="Sending..." className="button button-primary w-fit">
        Load the file
      </SubmitButton>
    </Form>
  );
}
