// An older archive is loaded into the schema of its own day by these calls, so their names and arguments must not change.
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { persist } from './persist';
import { FILES_TABLE, filesIn, type StoredFile } from './stored-files';

const TOUCH_EVERY_MS = 5_000;
const TURN_EVERY_MS = 1_000;
const ABANDONED_AFTER_MS = 3_600_000;

export const layoutSchema = z.object({
  migrations: z.array(z.string()),
  columns: z.record(z.string(), z.array(z.string())),
  /** The next value of each. */
  sequences: z.record(z.string(), z.string()),
});
type Layout = z.infer<typeof layoutSchema>;

const transfers = () => serviceClient().from('transfers');
const parts = () => serviceClient().from('transfer_parts');

/** Tells other processes that these are in use for as long as `work` runs. */
export function whileHolding<T>(ids: string[], work: () => Promise<T>) {
  const touch = () => resultOf(serviceClient().rpc('touch_transfers', { ids })).catch(() => {});
  const timer = setInterval(touch, TOUCH_EVERY_MS);
  return work().finally(() => clearInterval(timer));
}

export const deleteTransfer = (id: string) => resultOf(transfers().delete().eq('id', id));

/** What a process that was killed left behind. */
export function deleteAbandonedTransfers(now: Date) {
  const before = new Date(now.getTime() - ABANDONED_AFTER_MS).toISOString();
  return resultOf(transfers().delete().neq('kind', 'replaced').lt('touched_at', before));
}

/** What restores took out and have not yet written to an archive, oldest first. */
export const replacedTransfers = () =>
  resultOf(transfers().select('id, created_at').eq('kind', 'replaced').order('created_at'));

export const beginBackup = (transfer: string) => resultOf(serviceClient().rpc('begin_backup', { transfer }));

export const readTransfer = (id: string) =>
  persist(() =>
    resultOf(
      transfers().select('created_at, layout').eq('id', id).single(),
      z.object({ created_at: z.string(), layout: layoutSchema }),
    ),
  );

export async function* readParts(id: string, table?: string) {
  for (let after = 0; ;) {
    const filters = { transfer_id: id, ...(table && { table_name: table }) };
    const [part] = await persist(() =>
      resultOf(parts().select().match(filters).gt('position', after).order('position').limit(1)),
    );
    if (!part) return;
    after = part.position;
    yield part;
  }
}

export async function filesOf(id: string) {
  const lists: StoredFile[][] = [];
  for await (const { content } of readParts(id, FILES_TABLE)) lists.push(filesIn(content));
  return lists.flat();
}

/** Waits for any other restore to end. */
export async function beginRestore(transfer: string, archive_layout: Layout) {
  while (!(await resultOf(serviceClient().rpc('begin_restore', { transfer, archive_layout }))))
    await sleep(TURN_EVERY_MS);
}

export const addPart = (transfer_id: string, position: number, table_name: string, content: string) =>
  persist(() => resultOf(parts().upsert({ transfer_id, position, table_name, content }, { ignoreDuplicates: true })));

export const replaceData = (transfer: string, replaced: string) =>
  resultOf(serviceClient().rpc('replace_data', { transfer, replaced }));
