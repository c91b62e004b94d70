import { newYorkDate } from '#lib/domain/calendar';
import { dialled } from '#lib/domain/phone';
import { Refusal } from '#lib/domain/refusal';
import { SETTING_FIELDS } from '#lib/domain/site/setting-fields';
import { keptKey, siteSettingsSchema, withDefaults } from '#lib/domain/site/site-settings';
import { hasStripeKeys } from '#lib/gateways/settings';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

async function readStored() {
  const rows = await resultOf(anonClient().from('admin_settings').select('setting_key, setting_value'));
  return Object.fromEntries(rows.map((row) => [row.setting_key, row.setting_value]));
}

export const readSiteSettings = async () => withDefaults(await readStored());

/** Every way of changing settings calls this first. */
export function refuseUnworkable({ payments_enabled, contact_phone, since_year }: Record<string, unknown>) {
  if (payments_enabled === true && !hasStripeKeys())
    throw new Refusal('Payments cannot be turned on until Stripe’s keys are entered under Launch.', {
      field: 'payments_enabled',
    });
  if (typeof contact_phone === 'string' && !dialled(contact_phone).isWhole)
    throw new Refusal('Phone number must be one number with its area code, such as (212) 555-0100 or 212-555-LOFT.', {
      field: 'contact_phone',
    });
  if (typeof since_year === 'string' && since_year > newYorkDate(new Date()))
    throw new Refusal('In business since cannot be a year that is still to come.', { field: 'since_year' });
}

/** A banner or the sponsor keeps its text when it is set to false, and true brings that back. */
export async function changeSetting(name: string, value: unknown) {
  const key = siteSettingsSchema.keyof().safeParse(name).data;
  if (!key) throw new Refusal(`There is no setting named ${name}.`);
  const schema = siteSettingsSchema.shape[key];
  const stored = await readStored();
  const current = withDefaults(stored)[key];
  const isGroup = Object.entries(SETTING_FIELDS).some(([each, { kind }]) => each === key && kind === 'group');
  const { data, error } = schema.safeParse(isGroup && value === true ? current || stored[keptKey(key)] : value);
  if (error) throw new Refusal(`${key}: ${error.issues[0]?.message}`);
  const changes = { [key]: data, ...(isGroup && current && !data && { [keptKey(key)]: current }) };
  refuseUnworkable(changes);
  await resultOf(serviceClient().rpc('change_settings', { changes }));
}
