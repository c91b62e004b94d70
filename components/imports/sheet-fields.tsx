import type { ChangeEvent, ComponentProps } from 'react';
import { TextField } from '#components/ui/field';

export type ChosenSheet = { file?: File; link?: string };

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

type Props = { link?: string; invalid?: string; onChange?(sheet: ChosenSheet): void };

/** A sheet is a file or a link, so filling one empties the other. `invalid` names the one at fault. */
export function SheetFields({ link, invalid, onChange }: Props) {
  const control = (name: string, other: string) => ({
    name,
    required: false,
    'aria-invalid': name === invalid || undefined,
    onChange({ target }: ChangeEvent<HTMLInputElement>) {
      (target.form?.elements.namedItem(other) as HTMLInputElement).value = '';
      onChange?.(target.files ? { file: target.files[0] } : { link: target.value });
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
