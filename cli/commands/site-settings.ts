import { Refusal } from '#lib/domain/refusal';
import { siteSettingsSchema, type SiteSettings } from '#lib/domain/site/site-settings';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { withDatabase } from './with-database';

/** Switches, banners and numbers are typed as JSON, and anything else as it is. */
function typedValue(key: string, text: string): unknown {
  if (siteSettingsSchema.shape[key as keyof SiteSettings]?.unwrap().type === 'number')
    return Number(text.trim() || NaN);
  try {
    return /^(true|false|\{.*)$/s.test(text) ? JSON.parse(text) : text;
  } catch {
    throw new Refusal(`${key}: the value is not valid JSON.`);
  }
}

export async function siteSettings(key?: string, value?: string) {
  const current = await withDatabase(async () => {
    if (key !== undefined && value !== undefined) await changeSetting(key, typedValue(key, value));
    return readSiteSettings();
  });
  const shown = Object.entries(current).filter(([name]) => key === undefined || name === key);
  if (shown.length === 0) throw new Refusal(`There is no setting named ${key}.`);
  for (const [name, setting] of shown) console.log(`${name} = ${JSON.stringify(setting)}`);
}
