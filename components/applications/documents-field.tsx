import type { ChangeEvent } from 'react';
import { Problem } from '#components/ui/form-state';
import { Icon } from '#components/ui/icon';
import {
  DOCUMENT_BYTES,
  DOCUMENT_RULES,
  DOCUMENT_TOO_LARGE,
  DOCUMENT_TYPES,
  documentType,
  fileSize,
  MAX_DOCUMENTS,
  notADocument,
  SIGNATURE_BYTES,
  TOO_MANY_DOCUMENTS,
} from '#lib/domain/applications/documents';

async function problemWith(file: File, attached: number) {
  if (attached >= MAX_DOCUMENTS) return TOO_MANY_DOCUMENTS;
  if (file.size > DOCUMENT_BYTES) return `${DOCUMENT_TOO_LARGE}, and ${file.name} is larger`;
  const head = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
  return documentType(head) ? undefined : notADocument(file.name);
}

type Props = { documents: File[]; problem?: string; onChange(documents: File[], problem?: string): void };

export function DocumentsField({ documents, problem, onChange }: Props) {
  async function attach({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])];
    // So that a file that was removed can be chosen again.
    target.value = '';
    const kept = [...documents];
    const problems = new Set<string>();
    for (const file of chosen) {
      const fault = await problemWith(file, kept.length);
      if (fault) problems.add(`${fault}.`);
      else kept.push(file);
    }
    onChange(kept, [...problems].join(' '));
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <label className="relative flex flex-col items-center gap-1 rounded-md border border-dashed border-edge bg-surface px-4 py-6 text-center outline-offset-2 outline-accent hover:border-ink has-focus-visible:outline-2">
        <Icon name="plus" className="text-xl text-accent" />
        <span className="font-semibold">Add supporting documents</span>
        <span className="text-sm text-muted">{DOCUMENT_RULES}</span>
        <input
          type="file"
          name="supportingDocuments"
          multiple
          aria-invalid={Boolean(problem) || undefined}
          accept={DOCUMENT_TYPES.map(({ type }) => type).join()}
          onChange={attach}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </label>
      {problem && <Problem role="alert" problem={problem} />}
      <ul className="divide-y">
        {documents.map((file, index) => (
          <li key={index} className="flex items-center gap-3">
            <span className="min-w-0 flex-1 truncate font-medium">{file.name}</span>
            <span className="text-sm text-muted">{fileSize(file.size)}</span>
            <button
              type="button"
              aria-label={`Remove ${file.name}`}
              onClick={() => onChange(documents.filter((other) => other !== file))}
              className="icon-button"
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
