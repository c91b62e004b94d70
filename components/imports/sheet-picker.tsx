'use client';

import { useRouter } from 'next/navigation';
import { useState, useTransition, type SubmitEvent } from 'react';
import { postJson } from '#lib/browser/post-json';
import { uploadFile } from '#lib/browser/upload-file';
import { runPath } from '#lib/domain/imports/run';
import { isRefusal, Refusal } from '#lib/domain/refusal';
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
export function SheetPicker({ sourceId, link }: { sourceId?: string; link?: string }) {
  const router = useRouter();
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, startTransition] = useTransition();

  function send(form: FormData) {
    if (isBusy) return;
    setProblem(null);
    startTransition(async () => {
      try {
        const { id } = await postJson<{ id: string }>('/api/admin/imports', { ...(await sheetOf(form)), sourceId });
        startTransition(() => router.push(runPath(id)));
      } catch (error) {
        setProblem(isRefusal(error) ? error.message : 'The sheet could not be sent. Please try again.');
      }
    });
  }
  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    send(new FormData(event.currentTarget));
  }

  return (
    <form action={send} onSubmit={onSubmit} className="grid grid-cols-1 items-end gap-3 lg:grid-cols-[1fr_1fr_auto]">
      <SheetFields link={link} />
      <button aria-disabled={isBusy} className="button button-primary">
        {isBusy ? 'Reading the sheet...' : 'Choose columns'}
      </button>
      {problem && (
        <p role="alert" className="col-span-full text-sm font-medium text-brick">
          {problem}
        </p>
      )}
    </form>
  );
}
