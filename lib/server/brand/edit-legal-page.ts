import { z } from 'zod';
import { changedText, currentText, LEGAL_PAGES, type LegalPage } from '#lib/domain/brand/texts';
import { newYorkDate } from '#lib/domain/calendar';
import { parseInput } from '#lib/domain/parse-input';
import { BRANDS } from '#lib/domain/site/site';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSettingRows } from '#lib/server/site/setting-rows';
import { readBlanks, storedText } from './texts';

const formSchema = z.object({ page: z.enum(['privacy', 'terms']), version: z.coerce.number().pipe(z.int32()) });

export async function readLegalPage(database: Client, page: LegalPage) {
  const { key } = LEGAL_PAGES[page];
  const { stored, version } = await readSettingRows(database, [key]);
  const own = storedText(stored, key);
  return { ...currentText(key, own), own, version };
}

/** A form with no text puts the default back. The page's date moves only when its words do. */
export async function saveLegalPage({ database }: { database: Client }, form: Record<string, unknown>) {
  const { page, version } = parseInput(formSchema, form);
  const { key, title } = LEGAL_PAGES[page];
  const { own } = await readLegalPage(database, page);
  const change = changedText(key, form.body, own, await readBlanks(BRANDS[0]), newYorkDate(new Date()));
  const changes = change ? { [key]: change } : {};
  await resultOf(database.rpc('save_settings', { changes, form_keys: [key], shown_version: version }));
  const outcome = !change
    ? 'saved, with nothing changed'
    : change.text
      ? 'saved, and dated today'
      : 'back to the default text';
  return { done: `${title}: ${outcome}.`, href: `/admin/legal?page=${page}` };
}
