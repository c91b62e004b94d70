import { randomUUID } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import { isWebLink, splitTabName } from '#lib/domain/sheets/sheet-link';
import { fetchPolicy } from '#lib/gateways/settings';
import { downloadSheet } from '#lib/gateways/sheets/load-sheet';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';

/** Shorter than the command line's, since a request or a slice of jobs waits for it. */
const FETCH_TIMEOUT_MS = 20_000;
const FORGOTTEN_AT_ONCE = 50;

export async function fetchSheet(link: string, everyTab = true) {
  if (!isWebLink(link)) throw new Refusal('Paste the whole link, starting with https://.');
  return downloadSheet(splitTabName(link).file, { ...fetchPolicy(), everyTab }, FETCH_TIMEOUT_MS);
}

/** Keeps a sheet in private storage, and returns its path. */
export async function keepSheet(bytes: Buffer) {
  const path = `sheets/${randomUUID()}`;
  await privateBucket.put(path, bytes, 'application/octet-stream');
  return path;
}

export async function keptSheet(path: string | null) {
  const file = path && (await privateBucket.get(path));
  if (!file) throw new Refusal('The sheet is no longer kept. Start again from its file or link.', { status: 404 });
  return Buffer.from(await file.arrayBuffer());
}

/** Deletes the sheets of runs that have ended. */
export async function forgetImportedSheets() {
  const runs = () => serviceClient().from('import_runs');
  const ended = await resultOf(
    runs()
      .select('id, sheet_file')
      .not('sheet_file', 'is', null)
      .not('finished_at', 'is', null)
      .limit(FORGOTTEN_AT_ONCE),
  );
  if (ended.length === 0) return;
  await privateBucket.remove(ended.flatMap(({ sheet_file }) => sheet_file ?? []));
  await resultOf(
    runs()
      .update({ sheet_file: null, survey: null })
      .in(
        'id',
        ended.map(({ id }) => id),
      ),
  );
}
