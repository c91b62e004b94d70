import { z } from 'zod';
import { storedFileSchema, type StoredFile } from '#lib/domain/people/shapes';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { documentPath } from '#lib/server/applications/documents';
import { attachmentPath } from '#lib/server/conversations/attachments';
import { readableKeys } from '#lib/server/keys/keyring';
import { openFile } from '#lib/server/keys/sealed';
import { heldPhotoPath } from '#lib/server/photos/held-photos';
import { copiesOf } from '#lib/server/shortlists/photos';

const REMOVED_AT_ONCE = 100;

/** Each file's copies in the private bucket, the best first. */
const STORES: Record<StoredFile['store'], { paths(key: string): string[]; isSealed?: boolean }> = {
  attachment: { paths: (key) => [attachmentPath(key)], isSealed: true },
  document: { paths: (key) => [documentPath(key)], isSealed: true },
  shortlist: { paths: copiesOf },
  held: { paths: (key) => [heldPhotoPath(key)] },
  sheet: { paths: (key) => [key] },
};

/** Null when it is missing, or no key opens it. */
export async function readFile({ store, key }: StoredFile) {
  const { paths, isSealed } = STORES[store];
  const stored = await privateBucket.get(paths(key)[0] ?? key);
  const bytes = stored && Buffer.from(await stored.arrayBuffer());
  return bytes && isSealed ? openFile(await readableKeys(), bytes, key) : bytes;
}

export async function eraseFiles(files: unknown) {
  const paths = z
    .array(storedFileSchema)
    .parse(files)
    .flatMap(({ store, key }) => STORES[store].paths(key));
  while (paths.length > 0) await privateBucket.remove(paths.splice(0, REMOVED_AT_ONCE));
}
