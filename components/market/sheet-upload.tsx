'use client';

import { useRouter } from 'next/navigation';
import { useRef, useState, useTransition } from 'react';
import { SheetFileField } from '#components/imports/sheet-fields';
import { TextField } from '#components/ui/field';
import { postJson } from '#lib/browser/post-json';
import { uploadFile } from '#lib/browser/upload-file';
import { plural } from '#lib/domain/format';
import { countsText, type SheetKind, type SheetOutcome } from '#lib/domain/market/sheets/kinds';
import { isRefusal } from '#lib/domain/refusal';
import { MAX_SHEET_BYTES, tooManyBytes } from '#lib/domain/sheets/table';

type Step = 'check' | 'import' | 'confirm';

function summaryOf({ rowCount, skippedCount, result }: SheetOutcome) {
  if (!result) return `Checked: ${plural(rowCount, 'row')} to import, ${skippedCount} skipped. Nothing was changed.`;
  if (!result.published)
    return `Nothing was changed: this would remove ${result.removed} of the ${result.heldBefore} rows of that name. Confirm, or give it another name to keep them.`;
  return `Imported: ${countsText(result, skippedCount)}.${result.sampleCleared ? ' The sample data was cleared.' : ''}`;
}

export function SheetUpload({ kind, creditLabel }: { kind: SheetKind; creditLabel: string }) {
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [outcome, setOutcome] = useState<SheetOutcome | string | null>(null);
  const [isPending, startTransition] = useTransition();

  function send(step: Step) {
    if (isPending || !form.current?.reportValidity()) return;
    const { file, name, credit } = Object.fromEntries(new FormData(form.current)) as {
      file: File;
      name: string;
      credit: string;
    };
    setOutcome(null);
    startTransition(async () => {
      try {
        if (file.size > MAX_SHEET_BYTES) throw tooManyBytes();
        const request = { kind, step, credit, name: name.trim() || file.name, upload: await uploadFile(file) };
        setOutcome(await postJson<SheetOutcome>('/api/market/imports', request));
        router.refresh();
      } catch (error) {
        setOutcome(isRefusal(error) ? error.message : 'The sheet could not be sent. Choose the file again and retry.');
      }
    });
  }

  const report = typeof outcome === 'string' ? null : outcome;
  const button = (step: Step, label: string, style = '') => (
    <button type="button" aria-disabled={isPending} onClick={() => send(step)} className={`button ${style}`}>
      {label}
    </button>
  );
  return (
    <form ref={form} onChange={() => setOutcome(null)} className="grid grid-cols-1 gap-4">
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
        {isPending && 'Reading the sheet...'}
        {typeof outcome === 'string' && <p className="font-semibold text-brick">{outcome}</p>}
        {report && <p className="font-semibold">{summaryOf(report)}</p>}
        {report?.problems.map((problem) => (
          <p key={problem} className="mt-2 border-t pt-2">
            {problem}
          </p>
        ))}
      </div>
    </form>
  );
}
