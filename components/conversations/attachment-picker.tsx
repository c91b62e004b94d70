'use client';

import { useEffect, useId, useRef, useState, type ChangeEvent } from 'react';
import { useField } from '#components/ui/form-state';
import { Icon } from '#components/ui/icon';
import { uploadFile } from '#lib/browser/upload-file';
import { fileSize, SIGNATURE_BYTES } from '#lib/domain/applications/documents';
import {
  ACCEPTED_TYPES,
  ATTACHMENT_BYTES,
  ATTACHMENT_RULES,
  attachmentType,
  MAX_ATTACHMENTS,
  TOO_MANY_ATTACHMENTS,
  tooLarge,
  wrongKind,
} from '#lib/domain/conversations/attachments';
import type { SentAttachment } from '#lib/domain/conversations/forms';
import { isRefusal, Refusal } from '#lib/domain/refusal';

const STILL_SENDING = 'Please wait until the file has been attached.';

async function attach(file: File): Promise<SentAttachment> {
  if (file.size > ATTACHMENT_BYTES) throw new Refusal(tooLarge(file.name));
  const start = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
  if (!attachmentType(file.name, start)) throw new Refusal(wrongKind(file.name));
  return { ...(await uploadFile(file)), name: file.name };
}

/** Each file goes up as it is chosen, so the form itself stays one that works without script. */
export function AttachmentPicker() {
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const [files, setFiles] = useState<SentAttachment[]>([]);
  const [sending, setSending] = useState('');
  const [problem, setProblem] = useState('');
  const { control, message } = useField('attachments', problem);

  useEffect(() => {
    const form = input.current?.form;
    function clear(event: Event) {
      if (event.defaultPrevented) return;
      setFiles([]);
      setProblem('');
    }
    form?.addEventListener('reset', clear);
    return () => form?.removeEventListener('reset', clear);
  }, []);

  async function add({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])];
    target.value = '';
    if (sending) return setProblem(STILL_SENDING);
    if (files.length + chosen.length > MAX_ATTACHMENTS) return setProblem(TOO_MANY_ATTACHMENTS);
    const problems = [];
    // The browser then holds back the form, which would go without the file.
    target.setCustomValidity(STILL_SENDING);
    for (const file of chosen) {
      setSending(file.name);
      try {
        const attached = await attach(file);
        setFiles((earlier) => [...earlier, attached]);
      } catch (error) {
        problems.push(isRefusal(error) ? error.message : `${file.name} could not be sent. Please try again.`);
      }
    }
    target.setCustomValidity('');
    setSending('');
    setProblem(problems.join(' '));
  }

  return (
    <div className="min-w-0">
      <input type="hidden" name="attachments" value={JSON.stringify(files)} />
      <ul aria-label="Files to send" aria-live="polite" className="text-sm wrap-anywhere">
        {files.map((file) => (
          <li key={file.id} className="flex items-center gap-2">
            <span className="min-w-0 font-medium">{file.name}</span>
            <span className="shrink-0 text-muted">{fileSize(file.size)}</span>
            <button
              type="button"
              aria-label={`Remove ${file.name}`}
              onClick={() => setFiles(files.filter((other) => other !== file))}
              className="icon-button shrink-0"
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
        {sending && <li className="py-2 text-muted">Attaching {sending}...</li>}
      </ul>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 noscript:hidden">
        <label className="button button-small relative has-focus-visible:outline-2 has-focus-visible:outline-offset-2">
          <Icon name="paperclip" /> Attach files
          <input
            ref={input}
            type="file"
            multiple
            accept={ACCEPTED_TYPES}
            onChange={add}
            aria-invalid={control['aria-invalid']}
            aria-describedby={[control['aria-describedby'], id].filter(Boolean).join(' ')}
            className="sr-only"
          />
        </label>
        <p id={id} className="min-w-0 flex-1 basis-48 text-sm text-muted">
          {ATTACHMENT_RULES}
        </p>
      </div>
      <p className="hidden text-sm text-muted noscript:block">Attaching a file needs JavaScript.</p>
      <div aria-live="polite">{message}</div>
    </div>
  );
}
