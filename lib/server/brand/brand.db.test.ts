import sharp from 'sharp';
import { PRIVACY_TEXT } from '#lib/domain/brand/privacy-text';
import { DEFAULT_TEXTS } from '#lib/domain/brand/texts';
import { newYorkDate } from '#lib/domain/calendar';
import { leasingDesk } from '#lib/domain/mail/compose';
import { letterPdf } from '#lib/gateways/pdf/letter-pdf';
import { answerMessage } from '#lib/server/chat/answer-message';
import { deleteUnusedPhotos } from '#lib/server/photos/delete-unused-photos';
import { getPhoto } from '#lib/server/photos/queries';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { newAdmin, testBackend, uploaded } from '../../../supabase/tests/backend';
import { addBrandPicture } from './add-brand-picture';
import { readBrand, resetBrand, saveBrand } from './edit-brand';
import { readLegalPage, saveLegalPage } from './edit-legal-page';
import { letterheadOf, withLetterhead } from './letterhead';
import { getFilledText, readLegalVersion } from './texts';

jest.mock('next/cache', () => ({ ...jest.requireActual('next/cache'), unstable_cache: (query) => query }));

process.env.SECOND_BRAND_HOSTS = 'offices.localhost';
const backend = testBackend();
let admin;
beforeAll(async () => (admin = await newAdmin()));
afterEach(() => backend.sql('delete from admin_settings'));

const drawn = (shapes, side = 400) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${shapes}</svg>`))
    .png()
    .toBuffer();
const bar = (fill) => `<rect x="50" y="100" width="300" height="60" fill="${fill}"/>`;
const add = async (kind, shapes, side) => addBrandPicture(kind, { upload: await uploaded(await drawn(shapes, side)) });

const SATURDAY = { Saturday: 'on', 'Saturday.opens': '10:00', 'Saturday.closes': '14:30' };
const save = async (fields, brand = 'offices') =>
  saveBrand(admin, { brand, version: (await readBrand(admin.database, brand)).version, name: 'Harbor', ...fields });

test('a brand reaches its own mail, letters and chatbot, and not the other’s', async () => {
  const logo = JSON.stringify(await add('logo', bar('white')));
  await save({ ...SATURDAY, accent: '05A', logo, body: 'We are {name}.' });
  const settings = await readSiteSettings();
  const mailOf = (brand) => withLetterhead({ from: leasingDesk(brand, settings), text: 'Hello' }, settings);
  const hoursAt = async (host) =>
    (await answerMessage({ message: 'What are your hours?' }, new Headers({ host }))).text;

  expect(await mailOf('offices')).toMatchObject({ html: expect.stringMatching(/#0055aa.*alt="Harbor"/) });
  expect((await mailOf('lofts')).html).toBeUndefined();
  expect(await hoursAt('offices.localhost')).toContain('hours are Sat 10 AM-2:30 PM ET.');
  expect(await hoursAt('localhost')).toContain('hours are Mon-Fri 9 AM-6 PM EST.');
  expect((await getFilledText('second_about_text', 'offices')).text).toBe('We are Harbor.');
  expect((await readBrand(admin.database, 'lofts')).isDefault).toBe(true);
  const pdf = await letterPdf(
    { title: 'A', opening: [], rows: [], closing: [] },
    await letterheadOf('offices', settings),
  );
  expect(pdf.toString('latin1')).toMatch(/\/Subtype \/Image[^]*\/Width 300/);
});

test('a form that is out of date is refused, and a brand goes back to its default', async () => {
  await save({ accent: '#123456', body: 'Ours.' });
  const stale = { brand: 'offices', version: 0, name: 'Late' };
  await expect(saveBrand(admin, stale)).rejects.toMatchObject({ status: 409 });
  await expect(resetBrand(admin, stale)).rejects.toMatchObject({ status: 409 });
  expect((await save({ accent: '#123456', body: 'Ours.\r\n' })).done).toContain('nothing changed');
  await resetBrand(admin, { brand: 'offices', version: (await readBrand(admin.database, 'offices')).version });
  expect(await readBrand(admin.database, 'offices')).toMatchObject({ isDefault: true, name: 'New York Office Space' });
});

test.each([
  ['name', { name: ' ' }],
  ['accent', { accent: 'blue' }],
  ['headline', { headline: 'x'.repeat(71) }],
  ['Saturday.opens', { ...SATURDAY, 'Saturday.opens': '' }],
  ['Saturday.closes', { ...SATURDAY, 'Saturday.closes': '09:00' }],
  ['body', { body: 'Call {telephone}' }],
])('a bad %s is named, and nothing is stored', async (field, fields) => {
  await expect(save(fields)).rejects.toMatchObject({ field });
  expect((await readBrand(admin.database, 'offices')).isDefault).toBe(true);
});

test('a logo is cropped to its ink, and gets a ground only where its outline would be lost', async () => {
  expect(await add('logo', bar('black'))).toMatchObject({ width: 300, height: 60, ground: 'light' });
  expect((await add('logo', bar('white'))).ground).toBe('dark');
  expect((await add('logo', `<circle cx="200" cy="200" r="190" fill="#e33"/>${bar('white')}`)).ground).toBeUndefined();
  await expect(add('logo', '')).rejects.toThrow('blank');
  await expect(add('icon', '<rect width="32" height="32"/>', 32)).rejects.toThrow('32 by 32');
});

test('an icon is kept while a brand has it, and swept once none does', async () => {
  const [kept, dropped] = [await add('icon', bar('red')), await add('icon', bar('blue'))];
  await save({ icon: JSON.stringify(kept) });
  await deleteUnusedPhotos();
  await backend.sql(`update unused_photos set unused_since = now() - interval '31 days'`);
  await deleteUnusedPhotos();
  expect(await getPhoto(`${kept.file}-180.png`)).toMatchObject({ type: 'image/png' });
  expect(await getPhoto(`${dropped.file}-180.png`)).toBeNull();
});

test('the privacy page states the backups’ plan as it is now', async () => {
  const text = async () => (await getFilledText('privacy_text', 'lofts')).text;
  const version = () => backend.sql(`select version from content_versions where topic = 'settings'`);
  expect(await text()).toMatch(/each night.* 7 days .* 4 weeks/);
  const before = await version();
  await backend.sql('update backup_plan set keep_days = 1, keep_weeks = 0');
  expect(await text()).toContain('the last day on which one was made.');
  expect(await version()).not.toEqual(before);
});

test('a legal page is dated by its last change of words, follows the settings, and goes back to its default', async () => {
  const write = async (body) =>
    saveLegalPage(admin, { page: 'privacy', version: (await readLegalPage(admin.database, 'privacy')).version, body });
  const first = await readLegalVersion();
  await write(PRIVACY_TEXT.replaceAll('\n', '\r\n'));
  expect((await readLegalPage(admin.database, 'privacy')).version).toBe(0);

  await write('{name} keeps it for {retention}.');
  await changeSetting('application_retention_days', 1);
  await changeSetting('brand_name', '*A*');
  expect(await getFilledText('privacy_text', 'lofts')).toEqual({
    text: '\\*A\\* keeps it for 1 day.',
    changedOn: newYorkDate(new Date()),
  });
  expect(await readLegalVersion()).not.toBe(first);
  await expect(saveLegalPage(admin, { page: 'privacy', version: 0 })).rejects.toMatchObject({ status: 409 });

  await write(undefined);
  expect(await readLegalVersion()).toBe(first);
  for (const key of Object.keys(DEFAULT_TEXTS)) expect((await getFilledText(key, 'lofts')).text).not.toMatch(/[{}]/);
});
