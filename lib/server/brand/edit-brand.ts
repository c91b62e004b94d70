import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { readBrandForm } from '#lib/domain/brand/read-brand-form';
import { aboutKey, changedText, currentText } from '#lib/domain/brand/texts';
import { newYorkDate } from '#lib/domain/calendar';
import { parseInput } from '#lib/domain/parse-input';
import type { Look } from '#lib/domain/site/look-schema';
import { brandName, BRANDS, lookOf, type Brand } from '#lib/domain/site/site';
import { ORIGINAL_NAMES, withDefaults } from '#lib/domain/site/site-settings';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSettingRows } from '#lib/server/site/setting-rows';
import { readBlanks, storedText } from './texts';

const formSchema = z.object({ brand: z.enum(BRANDS), version: z.coerce.number().pipe(z.int32()) });

const PARTS: Record<keyof Look, string> = {
  logo: 'logo',
  icon: 'icon',
  accent: 'accent',
  headline: 'headline',
  ending: 'headline',
  intro: 'opening words',
  picture: 'picture',
  hours: 'hours',
};

function keysOf(brand: Brand) {
  const prefix = brand === 'offices' ? 'second_' : '';
  return { name: `${prefix}brand_name`, look: `${prefix}brand_look`, about: aboutKey(brand) } as const;
}

export async function readBrand(database: Client, brand: Brand) {
  const keys = keysOf(brand);
  const { stored, version } = await readSettingRows(database, Object.values(keys));
  const settings = withDefaults(stored);
  const storedAbout = storedText(stored, keys.about);
  const about = currentText(keys.about, storedAbout);
  const [name, look] = [brandName(brand, settings), lookOf(brand, settings)];
  const isDefault = name === ORIGINAL_NAMES[brand] && Object.keys(look).length === 0 && !about.isEdited;
  return { name, look, about: about.text, storedAbout, isDefault, version };
}

type Chosen = { name: string; look: Look; body?: unknown };

/** Stores what differs, and names it. */
async function store(database: Client, { brand, version }: z.infer<typeof formSchema>, { name, look, body }: Chosen) {
  const keys = keysOf(brand);
  const before = await readBrand(database, brand);
  const blanks = await readBlanks(brand);
  const about = changedText(keys.about, body, before.storedAbout, blanks, newYorkDate(new Date()));
  const parts = (Object.keys(PARTS) as (keyof Look)[]).filter(
    (part) => !isDeepStrictEqual(look[part], before.look[part]),
  );
  const changes = {
    ...(name !== before.name && { [keys.name]: name }),
    ...(parts.length > 0 && { [keys.look]: look }),
    ...(about && { [keys.about]: about }),
  };
  await resultOf(database.rpc('save_settings', { changes, form_keys: Object.values(keys), shown_version: version }));
  return [
    ...new Set([name !== before.name && 'name', ...parts.map((part) => PARTS[part]), about && 'About text']),
  ].filter(Boolean);
}

export async function saveBrand({ database }: { database: Client }, form: Record<string, unknown>) {
  const which = parseInput(formSchema, form);
  const chosen = readBrandForm(form);
  const changed = await store(database, which, { ...chosen, body: form.body });
  return {
    done:
      changed.length > 0
        ? `Saved ${chosen.name}: ${changed.join(', ')}.`
        : `Saved ${chosen.name}, with nothing changed.`,
    href: `/admin/brand?brand=${which.brand}`,
  };
}

export async function resetBrand({ database }: { database: Client }, form: Record<string, unknown>) {
  const which = parseInput(formSchema, form);
  const name = ORIGINAL_NAMES[which.brand];
  await store(database, which, { name, look: {} });
  return { done: `${name} is back to its default.`, href: `/admin/brand?brand=${which.brand}` };
}
