import { readSettingsForm } from './read-settings-form';
import { fieldsOf, SETTING_FIELDS, SETTING_SECTIONS } from './setting-fields';
import { withDefaults } from './site-settings';

const current = withDefaults({});

/** What a browser sends for a section that nobody touched. */
const untouched = (section) =>
  Object.fromEntries(
    fieldsOf(section).flatMap(({ key, field }) => {
      const value = current[key];
      const parts = Object.keys(field.parts ?? {}).map((part) => [
        `${key}.${part}`,
        value[part]?.replaceAll('\n', '\r\n') ?? '',
      ]);
      return value === false ? [] : [[key, value === true || field.parts ? 'on' : String(value)], ...parts];
    }),
  );

test('every setting but a brand’s own has a place in the form', () => {
  expect(Object.keys(SETTING_FIELDS).sort()).toEqual(
    Object.keys(current)
      .filter((key) => !/brand_(name|look)$/.test(key))
      .sort(),
  );
});

test.each(Object.keys(SETTING_SECTIONS))('saving %s untouched changes nothing', (section) => {
  expect(readSettingsForm(section, untouched(section), current).changes).toEqual({});
});

test('a banner is switched off whatever its inputs hold, and a link can be removed', () => {
  const form = { ...untouched('banners'), 'sponsor.url': 'not a link' };
  delete form.sponsor;
  expect(readSettingsForm('banners', form, current)).toEqual({ changes: { sponsor: false }, summary: 'Sponsor off' });
  expect(readSettingsForm('brand', { ...untouched('brand'), tiktok_url: ' ' }, current).changes).toEqual({
    tiktok_url: '',
  });
});

test.each([
  ['brand', 'contact_phone', ' ', 'Phone number cannot be empty.'],
  ['brand', 'contact_phone', 'x'.repeat(31), 'Phone number can have at most 30 characters.'],
  ['brand', 'leasing_email', 'a@b.com, c@d.com', 'Leasing e-mail address must be like name@example.com.'],
  ['brand', 'instagram_url', 'javascript:alert(1)', 'Instagram page must start with https:// or http://.'],
  ['banners', 'promo_banner.title', '', 'First banner: Headline cannot be empty.'],
  ['banners', 'promo_banner.url', 'example.com', 'First banner: Web address must start with https:// or http://.'],
  ['banners', 'sponsor.url', 'example.com', 'Sponsor: Web address must start with https:// or http://.'],
  ['applications', 'application_retention_days', '', expect.stringContaining('must be a whole number')],
])('in %s, %s refuses %j and names the input', (section, field, typed, message) => {
  const read = () => readSettingsForm(section, { ...untouched(section), [field]: typed }, current);
  expect(read).toThrow(expect.objectContaining({ message, field }));
});
