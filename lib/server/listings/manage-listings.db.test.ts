import { randomUUID } from 'node:crypto';
import { buildingText } from '#lib/domain/buildings/building-form';
import { readListFilters } from '#lib/domain/listings/list-filters';
import { listingText } from '#lib/domain/listings/listing-text';
import { currentData, overriddenParts } from '#lib/domain/listings/managed-listing';
import { createAccount } from '#lib/gateways/supabase/accounts';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { addAdmin } from '#lib/server/admin/accounts';
import { findBuildingToEdit, findManagedBuildings } from '#lib/server/buildings/admin-queries';
import { addBuilding, deleteBuilding, saveBuilding } from '#lib/server/buildings/save-building';
import { releasePhoto } from '#lib/server/photos/held-photos';
import { approveSpace, declineSubmission } from '#lib/server/submissions/review-submission';
import { submitSpace } from '#lib/server/submissions/submit-space';
import { forgetOldRecords } from '#lib/server/tracking/forget-old-records';
import { testBackend, emptyCatalogue, importCsv, signedIn } from '../../../supabase/tests/backend';
import { findListingToEdit, findManagedListings } from './admin-queries';
import { changeListings } from './change-listings';
import { addListing, saveListing } from './save-listing';

jest.mock('#lib/server/photos/held-photos');

const backend = testBackend();
const PHOTO = { file: 'a'.repeat(32), width: 1600, height: 900 };
const sheet = (...rows) => `Address,Area,Rent,Size,Status\n${rows.join('\n')}`;
const JAY = '20 Jay St #210,DUMBO,4000,1000,Available';
const MAIN = '45 Main St #5,DUMBO,6000,1500,Available';
const listings = () => backend.sql('select * from listings order by address, unit');
const override = (ids, changes, released = []) =>
  resultOf(serviceClient().rpc('override_listings', { listing_ids: ids, changes, released }));
const asVisitor = (name, args) => resultOf(anonClient().rpc(name, args));
const slugOf = (reference) => asVisitor('listing_slug', { reference });
const list = (query = '') => findManagedListings(admin, readListFilters(new URLSearchParams(query)), 1);
let database;
let admin;

/** Opens a listing's form, and gives the function that saves it with some inputs retyped. */
async function openForm(id) {
  const listing = await findListingToEdit(admin, id);
  const text = listingText(currentData(listing));
  return (typed) =>
    saveListing(admin, { ...text, id, version: listing.version, shown: JSON.stringify(text), ...typed });
}
const edit = async (id, typed) => (await openForm(id))(typed);
const overridden = async (id) => overriddenParts(await findListingToEdit(admin, id));

function bulk(ids, fields) {
  const form = new FormData();
  for (const id of ids) form.append('id', id);
  return changeListings(admin, fields, form);
}

async function imported(...rows) {
  await importCsv(sheet(...rows), { confirm: true });
  return listings();
}

beforeAll(async () => {
  await addAdmin('admin@example.com', 'a-test-password');
  database = await signedIn('admin@example.com');
  admin = { database };
});
beforeEach(() => emptyCatalogue(backend));

describe('an override', () => {
  test('survives imports until it is released', async () => {
    await importCsv(sheet(JAY));
    const [{ id, slug }] = await listings();
    expect(await override([id, randomUUID()], { status: 'leased' })).toBe(1);
    await importCsv(sheet(JAY.replace('4000', '4200')));
    expect(await listings()).toMatchObject([{ status: 'leased', rent: 4200, slug }]);
    await override([id], {}, ['status']);
    expect(await listings()).toMatchObject([{ status: 'available' }]);
  });

  test('changes a withdrawn listing without bringing it back, even once its source is gone', async () => {
    await importCsv(sheet(JAY, MAIN));
    await importCsv(sheet(MAIN), { confirm: true });
    const [{ id }] = await listings();
    await override([id], { status: 'leased' });
    await backend.sql('delete from source_rows where listing_id = $1', [id]);
    await override([id], { monthly_rent: 3900 });
    expect((await listings())[0]).toMatchObject({ publication: 'withdrawn', status: 'leased', rent: 3900 });
  });
});

describe('a listing made by hand', () => {
  const fields = { address: '20 Jay Street, Suite 210', neighborhood: 'dumbo', rent: '$54/sf/yr', size: '1,200 sf' };
  const add = async (more) => ({ id: (await addListing(admin, { ...fields, ...more })).href.split('/').at(-1) });

  test('is read like a row of a sheet', async () => {
    const { id } = await add();
    expect(await listings()).toMatchObject([{ id, is_public: true, unit: '210', borough: 'Brooklyn', rent: 5400 }]);
  });

  test('keeps its id and what was typed when a sheet lists the space, and takes the sheet’s status', async () => {
    await backend.sql(`insert into photos values ('/photos/a', $1, 1600, 900)`, [PHOTO.file]);
    const { id } = await add({ images: '/photos/a' });
    await importCsv(sheet(JAY.replace('Available', 'Leased')));
    expect(await listings()).toMatchObject([{ id, rent: 5400, photos: [PHOTO], status: 'leased' }]);
  });

  test('stays leased when its leased row is tidied out of the sheet, until an admin says otherwise', async () => {
    const { id } = await add();
    await imported(JAY.replace('Available', 'Leased'), MAIN);
    expect((await imported(MAIN))[0]).toMatchObject({ id, publication: 'published', status: 'leased' });
    await edit(id, { status: 'available' });
    expect((await imported(MAIN))[0]).toMatchObject({ id, status: 'available' });
  });

  test('is refused where the space is listed, and revives it where it was withdrawn', async () => {
    await importCsv(sheet(JAY, MAIN));
    const [{ id }] = await listings();
    await expect(add()).rejects.toThrow('already listed');
    await importCsv(sheet(MAIN), { confirm: true });
    expect(await add()).toMatchObject({ id });
    expect((await listings())[0]).toMatchObject({ is_public: true, rent: 5400 });
  });

  test('cannot be withdrawn by importing under its source’s name', async () => {
    await expect(importCsv(sheet(MAIN), { source: '(added by hand)' })).rejects.toThrow('added by hand');
  });
});

describe('approving a submitted space', () => {
  const space = { address: '20 Jay St', neighborhood: 'DUMBO', name: 'Lee', email: 'lee@example.com', role: 'Owner' };
  const standing = () =>
    backend.sql(`select status, space ->> 'rent' as rent, listing_id,
      (select count(*)::int from jobs where key like 'submission-approved:%') as mails from submissions`);
  async function submitted() {
    const id = await submitSpace({ ...space, consent: true }, new Headers());
    await backend.sql(`update submissions set photos = '["a"]' where id = $1`, [id]);
    jest.mocked(releasePhoto).mockResolvedValue(PHOTO);
    const form = new FormData();
    for (const entry of Object.entries({ ...space, id, version: 2, rent: '3000', photo: 'a' })) form.set(...entry);
    return { id, form };
  }

  test('publishes it as corrected, once for two presses', async () => {
    const { id, form } = await submitted();
    const presses = await Promise.allSettled([approveSpace(admin, form), approveSpace(admin, form)]);
    expect(presses.flatMap(({ reason }) => reason ?? [])).toMatchObject([{ status: 409 }]);
    expect(await listings()).toMatchObject([{ id, is_public: true, rent: 3000, photos: [PHOTO] }]);
    expect(await standing()).toEqual([{ status: 'approved', rent: '3000', listing_id: id, mails: 1 }]);
  });

  test('leaves nothing behind when its last step fails, and can be tried again', async () => {
    const { id, form } = await submitted();
    await backend.sql(`alter table jobs add constraint no_mail check (key not like 'submission-approved:%')`);
    await expect(approveSpace(admin, form)).rejects.toThrow('no_mail');
    await backend.sql('alter table jobs drop constraint no_mail');
    expect(await listings()).toEqual([]);
    expect(await standing()).toEqual([{ status: 'pending', rent: null, listing_id: null, mails: 0 }]);
    await approveSpace(admin, form);
    expect(await listings()).toMatchObject([{ id }]);
  });

  test('publishes nothing when another admin declines it while its photos are being copied', async () => {
    const { id, form } = await submitted();
    jest.mocked(releasePhoto).mockImplementationOnce(async () => {
      await declineSubmission(admin, { id, version: 2 });
      return PHOTO;
    });
    await expect(approveSpace(admin, form)).rejects.toThrow('Someone else');
    expect(await listings()).toEqual([]);
  });
});

describe('the listing form', () => {
  test('adds a listing from an address alone, with its pin', async () => {
    await addListing(admin, { address: '68 Jay St #4, Brooklyn NY 11201', pinnedUntil: '2099-01-01' });
    expect((await list('only=pinned')).listings).toMatchObject([{ unit: '4', rent: null, status: 'available' }]);
  });

  test('saves only what was retyped, so an import or a photo job meanwhile is neither lost nor a conflict', async () => {
    const [{ id }] = await imported(JAY);
    const save = await openForm(id);
    await backend.sql(`update listings set updated_at = now(), photos = '[]'`);
    await imported(JAY.replace('4000', '4400'));
    await save({ size: '1,100 sf' });
    expect(await listings()).toMatchObject([{ rent: 4400, square_feet: 1100 }]);
    expect(await overridden(id)).toEqual(['size']);
  });

  test('refuses the second of two admins, and keeps the first one’s edit', async () => {
    const [{ id }] = await imported(JAY);
    const [first, second] = [await openForm(id), await openForm(id)];
    const outcomes = await Promise.allSettled([first({ rent: '5000' }), second({ rent: '5000', leaseTerm: '' })]);
    expect(outcomes.flatMap(({ reason }) => reason ?? [])).toMatchObject([{ status: 409, field: 'version' }]);
    await expect(second({ rent: '7000' })).rejects.toMatchObject({ field: 'version' });
    expect(await listings()).toMatchObject([{ rent: 5000 }]);
  });

  test('shows the sheet’s value and who overrode it, and releases one field while saving another', async () => {
    const [{ id }] = await imported(JAY);
    await edit(id, { rent: '$60/sf/yr' });
    expect(await findListingToEdit(admin, id)).toMatchObject({
      sheet: 'sheet',
      stated: { monthly_rent: 4000 },
      overrides: { monthly_rent: { value: 5000, by: 'admin@example.com' } },
    });
    await edit(id, { release: 'rent', contactName: 'Pat', contactRole: 'Owner' });
    expect(await listings()).toMatchObject([{ rent: 4000 }]);
    expect(await overridden(id)).toEqual(['contact']);
  });

  test('moves a space to its new building with a redirect, and knows it when the sheet catches up', async () => {
    const typo = JAY.replace('20 Jay St', '54 Main St');
    const [neighbor, { id, slug }] = await imported(MAIN, typo);
    await edit(id, { address: '45 Main Street' });
    const newSlug = await slugOf(slug);
    expect(newSlug).toMatch(/^45-main-street-210/);

    for (const row of [typo.replace('4000', '4100'), typo.replace('54', '45')]) {
      const moved = { id, slug: newSlug, building_id: neighbor.building_id, is_public: true };
      expect(await imported(MAIN, row)).toMatchObject([{ id: neighbor.id }, moved]);
    }
  });

  test('returns a space to its first building and link when the address is released', async () => {
    const [{ id, slug, building_id }] = await imported(JAY);
    await edit(id, { address: '45 Main St' });
    const movedSlug = await slugOf(id);
    await edit(id, { release: 'address' });
    expect(await listings()).toMatchObject([{ slug, building_id, address: '20 Jay St' }]);
    expect([await slugOf(slug), await slugOf(movedSlug)]).toEqual([slug, slug]);
    expect(await backend.sql('select from listing_overrides')).toEqual([]);
  });

  test('keeps uploaded photos in their order through imports', async () => {
    const [{ id }] = await imported(JAY);
    await backend.sql(`insert into photos values ('/photos/a', 'a', 1, 1), ('/photos/b', 'b', 1, 1)`);
    await edit(id, { images: '/photos/b\r\n/photos/a', floorPlan: '/photos/a' });
    expect(await imported(JAY.replace('4000', '4100'))).toMatchObject([
      { photos: [{ file: 'b' }, { file: 'a' }], floor_plan: { file: 'a' } },
    ]);
  });
});

describe('the list', () => {
  test('searches, filters and counts each tab', async () => {
    const [jay, main] = await imported(JAY, MAIN, '20 Jay St #300,DUMBO,,900,???');
    await bulk([jay.id], { operation: 'delete' });
    expect((await list('q=20 jay street')).counts).toEqual({ published: 1, deleted: 1 });
    expect((await list('status=unread&only=no-rent')).listings).toMatchObject([{ id: main.id }]);
    expect((await list('sort=rent&source=nonsense&status=%00')).listings).toMatchObject([
      { rent: 6000 },
      { rent: null },
    ]);
  });

  test('changes all that a search matches, and hands the status back', async () => {
    const all = await imported(JAY, MAIN, '20 Jay St #300,DUMBO,3000,900,Available');
    expect(await bulk([], { operation: 'leased', matching: 'q=jay' })).toMatchObject({
      done: 'Marked 2 listings as Leased.',
    });
    expect((await listings()).map(({ status }) => status)).toEqual(['leased', 'leased', 'available']);
    await bulk(
      all.map(({ id }) => id),
      { operation: 'follow-sheet' },
    );
    expect((await list('status=available')).counts).toEqual({ published: 3 });
  });

  test('features spaces without lowering one that is 1st', async () => {
    const [jay, main] = await imported(JAY, MAIN);
    await override([jay.id], { featured_level: 2 });
    expect((await bulk([jay.id, main.id], { operation: 'feature' })).done).toBe('Featured 2 listings.');
    expect((await listings()).map((listing) => listing.featured_level)).toEqual([2, 1]);
  });

  test('finds stale spaces, and confirming them passes over a leased one', async () => {
    const all = await imported(JAY, MAIN.replace('Available', 'Leased'));
    expect((await list('only=stale')).listings).toEqual([]);
    await backend.sql(`update source_rows set changed_at = now() - interval '50 days'`);
    expect((await list('only=stale')).listings).toMatchObject([{ unit: '210', confirmedOn: null }]);
    const { done } = await bulk(
      all.map(({ id }) => id),
      { operation: 'confirm' },
    );
    expect([done, (await list('only=stale')).listings]).toEqual(['Confirmed 1 listing.', []]);
  });

  test('keeps a deleted space off the site through imports, and restores it as the sheet now has it', async () => {
    const [{ id }] = await imported(JAY);
    await bulk([id], { operation: 'delete' });
    await imported(JAY.replace('4000', '4400'));
    expect(await slugOf(id)).toBeNull();
    await bulk([id], { operation: 'restore' });
    expect(await listings()).toMatchObject([{ is_public: true, rent: 4400 }]);
  });

  test('restores a space that left its sheet as withdrawn, and can then list it by hand', async () => {
    const [{ id }] = await imported(JAY, MAIN);
    await bulk([id], { operation: 'delete' });
    await imported(MAIN);
    await bulk([id], { operation: 'restore' });
    expect((await listings())[0].publication).toBe('withdrawn');
    await bulk([id], { operation: 'restore' });
    expect((await imported(MAIN))[0]).toMatchObject({ is_public: true, rent: 4000 });
  });
});

test('a saved list is forgotten once its cookie has run out, and a visit renews it', async () => {
  const [{ id }] = await imported(JAY);
  const visit = (list) =>
    resultOf(serviceClient().rpc('sync_saved_listings', { list, added: [id], removed: [], max_items: 9 }));
  for (const list of ['away', 'back']) await visit(list);
  await backend.sql(`update saved_listings set seen_at = now() - interval '402 days'`);
  await visit('back');
  await forgetOldRecords();
  expect(await backend.sql('select list_key from saved_listings')).toEqual([{ list_key: 'back' }]);
});

describe('a building', () => {
  const placed = (rent) => `Address,Area,Rent,Lat,Lng,Zip\n20 Jay St #210,DUMBO,${rent},40.704,-73.986,11201`;
  const page = (page_slug) => asVisitor('building_page', { page_slug, take: 9 });
  const add = (typed) => addBuilding(admin, { ...typed, shown: JSON.stringify(buildingText()) });
  async function openBuilding() {
    const [{ id }] = await backend.sql('select id from buildings');
    const building = await findBuildingToEdit(admin, id);
    const shown = JSON.stringify(buildingText(building));
    return (typed) => saveBuilding(admin, { id, version: building.edit_version, shown, ...typed });
  }

  test('keeps its edits through imports and GeoSearch, moves its spaces, and lets go when they are emptied', async () => {
    await importCsv(placed(4000));
    const save = await openBuilding();
    await importCsv(placed(4100));
    await save({
      name: 'The Roastery',
      latitude: '40.71',
      postal_code: '11202',
      bbl: '3-00019-0001',
      year_built: '1909',
    });
    await expect(save({ name: 'Another' })).rejects.toMatchObject({ field: 'version' });
    await importCsv(placed(4200));
    await backend.sql(
      `select record_geocode(id, '{"latitude": 40.6, "longitude": -74, "bbl": "3000010001"}') from buildings`,
    );

    expect(await page('20-jay-st-brooklyn')).toMatchObject({
      building: { name: 'The Roastery', latitude: 40.71, postalCode: '11202', facts: { year_built: 1909 } },
      current: [{ map_latitude: 40.71 }],
    });
    expect(await backend.sql('select bbl from buildings')).toEqual([{ bbl: '3000190001' }]);
    expect((await asVisitor('search_buildings', { filters: { q: 'roastery' }, skip: 0, take: 9 })).total).toBe(1);

    await (
      await openBuilding()
    )({ latitude: '', longitude: '', postal_code: '' });
    expect(await page('20-jay-st-brooklyn')).toMatchObject({
      building: { latitude: 40.704, postalCode: '11201' },
      current: [{ map_latitude: 40.704 }],
    });
  });

  test('loses its page when switched off, while its spaces keep theirs', async () => {
    const [{ slug }] = await imported(JAY);
    await (
      await openBuilding()
    )({ is_active: 'no' });
    await imported(JAY.replace('4000', '4100'));
    expect([await page('20-jay-st-brooklyn'), await slugOf(slug)]).toEqual([null, slug]);
    expect(await findManagedBuildings(admin, { only: 'inactive' }, 1)).toMatchObject({ total: 1 });
  });

  test('takes a new spelling of its address, but not another address or an unreadable fact', async () => {
    await imported(JAY);
    const save = await openBuilding();
    await expect(save({ address: '120 Jay St' })).rejects.toMatchObject({ field: 'address' });
    await expect(save({ year_built: 'old' })).rejects.toMatchObject({ field: 'year_built' });
    await expect(save({ latitude: '40.7' })).rejects.toMatchObject({ field: 'longitude' });
    await save({ address: '20 Jay Street' });
    expect((await page('20-jay-st-brooklyn')).building.address).toBe('20 Jay Street');
  });

  test('added by hand has a page with no spaces, is added once, and gathers later listings', async () => {
    await add({ address: '20 Jay Street', neighborhood: 'dumbo' });
    await expect(add({ address: '20 Jay St, Brooklyn' })).rejects.toThrow('already on the site');
    expect(await page('20-jay-street-brooklyn')).toMatchObject({ building: { place: { is_approximate: true } } });
    expect(await asVisitor('building_sitemap_entries', { skip: 0, take: 9 })).toHaveLength(1);

    const [{ building_id: id }] = await imported(JAY);
    expect((await page('20-jay-street-brooklyn')).current).toHaveLength(1);
    await expect(deleteBuilding(admin, { id })).rejects.toThrow('no listings');
  });
});

test('the addresses of a listing and its building keep accented letters, as plain ones', async () => {
  const [{ slug }] = await imported('7 ÉMILE Søn’s Straße #2,DUMBO,4000,1000,Available');
  expect(slug).toMatch(/^7-emile-sons-strasse-2-dumbo-/);
  expect(await backend.sql(`select slug from buildings where slug like '7-%'`)).toEqual([
    { slug: '7-emile-sons-strasse-brooklyn' },
  ]);
});

test('a signed-in non-admin is refused by each function that manages listings and buildings', async () => {
  await createAccount('tenant@example.com', 'a-test-password');
  const tenant = await signedIn('tenant@example.com');
  const functions = await backend.sql(`
    select proname as name, proargnames as names from pg_proc
    where pronamespace = 'public'::regnamespace and proname ~ '^(admin|create|edit|delete|restore|merge|duplicate|confirm|feature)_(listing|building)|^approve_space'`);
  expect(functions.length).toBeGreaterThan(10);
  for (const { name, names } of functions) {
    const { error } = await tenant.rpc(name, Object.fromEntries(names.map((argument) => [argument, null])));
    expect([name, error?.code]).toEqual([name, 'PT403']);
  }
});
