import { z } from 'zod';
import { MAX_SHEET_BYTES } from '#lib/domain/sheets/table';
import { partCount } from './parts';

const tooLarge = (maxBytes: number) => `The file is over ${maxBytes / 1024 / 1024} MB.`;

const id = z.guid('An upload is named by a UUID.');

export const partSchemaOf = (maxBytes: number) =>
  z.object({
    id,
    part: z.coerce
      .number('Parts are numbered from 0.')
      .int()
      .min(0)
      .max(partCount(maxBytes) - 1, tooLarge(maxBytes)),
  });
export const partSchema = partSchemaOf(MAX_SHEET_BYTES);

/** What `uploadFile` gives, for a file of at most this size. */
export const uploadSchemaOf = (maxBytes: number) =>
  z.object(
    { id, size: z.int("Give the file's size.").min(1, 'The file is empty.').max(maxBytes, tooLarge(maxBytes)) },
    'Choose a file.',
  );
export const uploadSchema = uploadSchemaOf(MAX_SHEET_BYTES);
