import type { SheetOptions } from '#lib/domain/sheets/shapes';
import type { ImportArea } from './areas';
import type { Run } from './run';
import { scheduleText } from './schedule';

export type Source = {
  id: string;
  area: ImportArea;
  name: string;
  url: string | null;
  options: SheetOptions;
  isSample: boolean;
  isPaused: boolean;
  asksContacts: boolean;
  syncMinutes: number | null;
  landlordEmail: string | null;
  landlordId: string | null;
  importedAt: string;
  nextSyncAt: string | null;
  version: number;
  spaces: number;
  /** A sync since the last import that failed, or waits for confirmation. */
  trouble: Run | null;
};

export function syncText({ url, isSample, isPaused, syncMinutes }: Source) {
  if (isSample && !url) return 'Sample data';
  if (!url) return 'File';
  return isPaused ? 'Paused' : scheduleText(syncMinutes);
}
