'use client';

import type { ChangeEvent, ComponentProps } from 'react';
import { TextField } from '#components/ui/field';

export const SheetFileField = (input: ComponentProps<'input'>) => (
  <TextField
    label="CSV or .xlsx file"
    name="file"
    type="file"
    accept=".csv,.tsv,.txt,.xlsx"
    className="input file:mr-3 file:font-semibold"
    {...input}
  />
);

type Props = { link?: string; onFile?(file: File | undefined): void };

/** A sheet is a file or a link, so filling one empties the other. */
export function SheetFields({ link, onFile }: Props) {
  const control = (name: string, other: string) => ({
    name,
    required: false,
    onChange({ target }: ChangeEvent<HTMLInputElement>) {
      (target.form?.elements.namedItem(other) as HTMLInputElement).value = '';
      onFile?.(target.files?.[0]);
    },
  });
  return (
    <>
      <SheetFileField {...control('file', 'link')} />
      <TextField
        label="Or a Google Sheets link"
        inputMode="url"
        defaultValue={link}
        placeholder="Shared with ‘Anyone with the link’"
        {...control('link', 'file')}
      />
    </>
  );
}
