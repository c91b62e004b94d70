import { createHash } from 'node:crypto';
import { fillBlanks } from '#lib/domain/brand/blanks';
import { storedTextSchema } from '#lib/domain/brand/shapes';
import { blanksOf, currentText, LEGAL_PAGES, type TextKey } from '#lib/domain/brand/texts';
import { anonClient } from '#lib/gateways/supabase/clients';
import { readPlan } from '#lib/server/backups/plan';
import { cached } from '#lib/server/site/cache';
import { readSettingRows } from '#lib/server/site/setting-rows';
import { readSiteSettings } from '#lib/server/site/site-settings';

export const storedText = (stored: Record<string, unknown>, key: TextKey) =>
  storedTextSchema.safeParse(stored[key]).data;

async function readText(key: TextKey) {
  const { stored } = await readSettingRows(anonClient(), [key]);
  return currentText(key, storedText(stored, key));
}

const getText = cached('page-text', 'settings', readText);

export async function readBlanks(brand: string) {
  const [settings, plan] = await Promise.all([readSiteSettings(), readPlan()]);
  return blanksOf(brand, settings, plan);
}

/** A page's Markdown as one brand shows it. */
export const getFilledText = cached('filled-text', 'settings', async (key: TextKey, brand: string) => {
  const [{ text, changedOn }, blanks] = await Promise.all([readText(key), readBlanks(brand)]);
  return { text: fillBlanks(text, blanks), changedOn };
});

/** When each editable page last changed, by its path on the first brand's host. */
export async function getTextDates(): Promise<Record<string, string>> {
  const pages = [...Object.values(LEGAL_PAGES), { path: '/about-us', key: 'about_text' } as const];
  return Object.fromEntries(
    await Promise.all(pages.map(async ({ path, key }) => [path, (await getText(key)).changedOn])),
  );
}

/** Changes when either legal page's words do, by an edit or by a release. */
export async function readLegalVersion() {
  const pages = await Promise.all(Object.values(LEGAL_PAGES).map(({ key }) => readText(key)));
  return createHash('sha256')
    .update(JSON.stringify(pages.map(({ text }) => text)))
    .digest('hex')
    .slice(0, 16);
}
