import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { keptText, readSettingsForm } from '#lib/domain/site/read-settings-form';
import { fieldsOf, isSettingSection, type SettingSection } from '#lib/domain/site/setting-fields';
import { keptKey, withDefaults } from '#lib/domain/site/site-settings';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSettingRows } from './setting-rows';
import { refuseUnworkable } from './site-settings';

const formSchema = z.object({
  section: z.string().refine(isSettingSection),
  version: z.coerce.number().pipe(z.int32()),
});

const keysOf = (section: SettingSection): string[] => fieldsOf(section).map(({ key }) => key);

/** The settings, the text of those that are off, and the version of one section's form, from a single read. */
export async function readSettingsSection(database: Client, section: SettingSection) {
  const keys = keysOf(section);
  const { stored, version } = await readSettingRows(database, keys, keys.map(keptKey));
  return {
    settings: withDefaults(stored),
    kept: Object.fromEntries(keys.map((key) => [key, stored[keptKey(key)]])),
    version,
  };
}

export async function saveSettings({ database }: { database: Client }, form: Record<string, unknown>) {
  const { section, version } = parseInput(formSchema, form);
  const { settings } = await readSettingsSection(database, section);
  const { changes, summary } = readSettingsForm(section, form, settings);
  refuseUnworkable(changes);
  await resultOf(
    database.rpc('save_settings', {
      changes: { ...changes, ...keptText(section, form) },
      form_keys: keysOf(section),
      shown_version: version,
    }),
  );
  return {
    done: summary ? `Settings saved: ${summary}.` : 'Settings saved, with nothing changed.',
    href: `/admin/settings?section=${section}`,
  };
}
