import { replyTimeText } from '#lib/domain/landlord-pages/reply-time';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { newLandlord } from '#lib/server/landlords/fixtures/index';
import { importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { readPageState, waitingPages } from './page-state';
import { findLandlordPage, findLandlordPath } from './queries';
import { reviewLandlordPage } from './review-page';
import { saveLandlordPage } from './save-page';

const backend = testBackend();
const CONFLICT = { status: 409 };
let admin, reviewed, trusted;

const versionOf = async (member) => (await readPageState(member, member.landlord.id))?.version ?? 0;
const save = async (member, fields) =>
  saveLandlordPage(member, { version: await versionOf(member), isOn: 'on', name: 'Canal Lofts', ...fields });
const review = async (verdict, fields = {}, by = admin) =>
  reviewLandlordPage(by, { landlordId: reviewed.landlord.id, version: await versionOf(reviewed), verdict, ...fields });
const shown = (slug = 'canal-lofts', page = 1) => findLandlordPage(slug, page);
const linkOn = async (page_slug) => (await resultOf(anonClient().rpc('listing_page', { page_slug }))).landlordPage;
const inSitemap = async () => (await resultOf(anonClient().rpc('landlord_sitemap_entries'))).map(([slug]) => slug);
const cacheVersion = async () =>
  (await backend.sql(`select version from content_versions where topic = 'listings'`))[0].version;

beforeAll(async () => {
  const rows = Array.from(
    { length: 27 },
    (_, index) => `20 Jay St #${101 + index},DUMBO,4500,1000,${index ? 'Available' : 'Leased'}`,
  );
  await importCsv(['Address,Area,Rent,Size,Status', ...rows].join('\n'));
  await importCsv('Address,Area,Rent,Size\n67 West St #401,Greenpoint,3300,800', { source: 'other' });
  admin = await newAdmin();
  reviewed = await newLandlord({ sources: ['sheet'] });
  trusted = await newLandlord({ name: 'West', isReviewed: false, sources: ['other'] });
});
beforeEach(() => backend.sql('delete from landlord_pages'));

test('a reviewed landlord’s words are nowhere until the operator approves the very words that they read', async () => {
  const [{ slug }] = await backend.sql(`select slug from listings where unit like '%102'`);
  await save(reviewed, { about: 'Since 1970.' });
  const read = await versionOf(reviewed);
  expect([await shown(), await findLandlordPath('canal-lofts'), await linkOn(slug), await inSitemap()]).toEqual([
    null,
    null,
    null,
    [],
  ]);
  expect(await waitingPages(admin)).toMatchObject([{ landlordName: 'Canal Lofts', page: { isWaiting: true } }]);
  expect(await backend.sql('select waiting_reviews() as all')).toEqual([
    { all: [{ landlord: 'Canal Lofts', total: 1 }] },
  ]);
  await expect(review('approve', {}, reviewed)).rejects.toMatchObject({ status: 403 });

  await save(reviewed, { about: 'Since 1971.' });
  await expect(review('approve', { version: read })).rejects.toMatchObject(CONFLICT);
  await review('approve');
  expect(await shown()).toMatchObject({ about: 'Since 1971.', total: 26 });
  expect([await linkOn(slug), await inSitemap()]).toEqual([
    { slug: 'canal-lofts', name: 'Canal Lofts' },
    ['canal-lofts'],
  ]);
  const pages = [(await shown()).listings, (await shown('canal-lofts', 2)).listings];
  expect([pages[0].length, new Set(pages.flat().map(({ id }) => id)).size]).toEqual([24, 26]);

  const before = await cacheVersion();
  await save(reviewed, { name: 'Call 555-0100', isOn: undefined });
  expect([await shown(), await linkOn(slug)]).toEqual([null, null]);
  expect(await cacheVersion()).not.toBe(before);
  await save(reviewed, { name: 'Call 555-0100' });
  expect([(await shown()).name, await findLandlordPath('call-555-0100')]).toEqual(['Canal Lofts', null]);
});

test('declined words come back with the reason, and a page that was taken down needs approval again', async () => {
  await save(reviewed, { about: 'Rude.' });
  await expect(review('decline')).rejects.toMatchObject({ field: 'note' });
  await review('decline', { note: 'Too rude.' });
  expect((await save(reviewed, { about: 'Rude.' })).done).toContain('declined');
  expect(await waitingPages(admin)).toEqual([]);

  await save(reviewed, { about: 'Kind.' });
  await review('approve');
  await review('take-down', { note: 'Untrue.' });
  await save(reviewed, { about: 'Kind.' });
  expect(await shown()).toBeNull();
  expect(await readPageState(reviewed, reviewed.landlord.id)).toMatchObject({
    declinedNote: 'Untrue.',
    proposal: { about: 'Kind.' },
  });
});

test('other words go live at once, an old address leads on and is never another’s, and a stale form is refused', async () => {
  await save(trusted, {});
  await save(trusted, { name: 'West Street Works' });
  expect(await findLandlordPath('canal-lofts')).toBe('/landlords/west-street-works');
  await save(reviewed, {});
  await review('approve');
  expect([(await shown('canal-lofts-2')).total, (await shown('west-street-works')).total]).toEqual([26, 1]);
  await expect(save(trusted, { version: 0 })).rejects.toMatchObject(CONFLICT);
  await expect(save(trusted, { about: 'x'.repeat(1001) })).rejects.toMatchObject({ field: 'about' });
});

test.each([
  [[5, 5, 5, 5], null],
  [[5, 10, 20, 150, 3000], 'within an hour'],
  [[5, 10, 20, 150, 3000, null], 'within 3 hours'],
  [[5, 10, 20, 150, 3000, null, null, null], 'within 3 days'],
  [[5, 5, 5, 5, 5, null, null, null, null, null], null],
])('first replies after %j minutes read as %s', async (minutes, text) => {
  await save(trusted, {});
  await backend.sql('delete from tenants');
  const old = [1, 1, 1].map((each) => ({ minutes: each, days: 91 }));
  await backend.sql(
    `with tenant as (insert into tenants (email) values ('a@example.com') returning id),
     given as (select gen_random_uuid() as id, *, now() - make_interval(days => days) as asked_at
       from jsonb_to_recordset($2::text::jsonb) as given (minutes integer, days integer)),
     opened as (insert into conversations (id, tenant_id, brand) select given.id, tenant.id, 'lofts' from given, tenant)
     insert into first_replies select $1, id, asked_at, asked_at + make_interval(mins => minutes) from given`,
    [trusted.landlord.id, JSON.stringify([...old, ...minutes.map((each) => ({ minutes: each, days: 10 }))])],
  );
  expect(replyTimeText((await shown()).replyTime)).toBe(text);
});
