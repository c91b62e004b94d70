import { z } from 'zod';
import { bucket } from '#lib/gateways/supabase/bucket';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { persist } from './persist';

/** Among a transfer's parts, this table lists the files. */
export const FILES_TABLE = 'storage.objects';
export const FILES_AT_ONCE = 8;
const LISTED_AT_ONCE = 1000;
const REMOVED_AT_ONCE = 100;

const fileSchema = z.object({ bucket: z.string(), name: z.string(), type: z.string() });
export type StoredFile = z.infer<typeof fileSchema>;

export const pathOf = (file: StoredFile) => `${file.bucket}/${file.name}`;

export const filesIn = (part: string) =>
  part.split('\n').map((line) => {
    const [bucket, name, type] = z.array(z.unknown()).parse(JSON.parse(line));
    return fileSchema.parse({ bucket, name, type });
  });

export function* inBatches<T>(items: T[], size: number) {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export async function listStoredFiles() {
  const files: StoredFile[] = [];
  for (;;) {
    const after = { after_bucket: files.at(-1)?.bucket ?? '', after_name: files.at(-1)?.name ?? '' };
    const page = await persist(() =>
      resultOf(serviceClient().rpc('list_stored_files', { ...after, take: LISTED_AT_ONCE }), z.array(fileSchema)),
    );
    files.push(...page);
    if (page.length < LISTED_AT_ONCE) return files;
  }
}

/** Null when it is gone. */
export async function readFile(file: StoredFile) {
  const blob = await persist(() => bucket(file.bucket).get(file.name));
  return blob && Buffer.from(await blob.arrayBuffer());
}

export const writeFile = (file: StoredFile, bytes: Buffer) =>
  persist(() => bucket(file.bucket).put(file.name, bytes, file.type));

export async function removeFiles(files: StoredFile[]) {
  for (const id of new Set(files.map((file) => file.bucket))) {
    const names = files.flatMap((file) => (file.bucket === id ? file.name : []));
    for (const batch of inBatches(names, REMOVED_AT_ONCE)) await persist(() => bucket(id).remove(batch));
  }
}
