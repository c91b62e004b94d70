import type { Outcome } from '#lib/domain/forms/outcome';
import { Refusal } from '#lib/domain/refusal';
import { MAX_SUBMITTED_MB } from '#lib/domain/submissions/form';
import type { Upload } from '#lib/domain/uploads/parts';
import { leadForm, type LeadOptions } from './lead-form';
import { uploadFile } from './upload-file';

/** A mistyped rent must not cost a second upload of every photo. */
const waiting = new WeakMap<File, Upload>();

type Options = Pick<LeadOptions, 'url' | 'schema' | 'extra'> & {
  files: File[];
  /** The field that carries the files, and how it holds their uploads. */
  fileField: string;
  shape(uploads: Upload[]): unknown;
  onProgress(text: string | null): void;
};

/** The props of a landlord's `Form`, which sends its files first. */
export function submissionForm({ fileField, shape, onProgress, ...options }: Options) {
  const { files } = options;

  async function attach() {
    const tooLarge = files.find(({ size }) => size > MAX_SUBMITTED_MB * 2 ** 20);
    if (tooLarge) throw new Refusal(`${tooLarge.name} is over ${MAX_SUBMITTED_MB} MB`, { field: fileField });
    const uploads: Upload[] = [];
    try {
      for (const file of files) {
        onProgress(`Sending file ${uploads.length + 1} of ${files.length}...`);
        const upload = waiting.get(file) ?? (await uploadFile(file));
        waiting.set(file, upload);
        uploads.push(upload);
      }
    } finally {
      onProgress(null);
    }
    return { [fileField]: shape(uploads) };
  }

  const failure = 'That could not be sent. What you entered is still here, so please try again.';
  return {
    ...leadForm({ ...options, attach, failure, success: 'Thank you. We will review it and write to you.' }),
    onProblem({ problem, field }: Outcome) {
      // The server has taken the uploads by the time that it refuses them.
      if (problem !== failure && (!field || field === fileField)) for (const file of files) waiting.delete(file);
    },
  };
}
