import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { findDuplicates, findListingToEdit } from './admin-queries';
import { changeListings } from './change-listings';
import { keepApart, mergeListings } from './settle-duplicates';

const backend = testBackend();
const JAY = '20 Jay St #210,DUMBO,4000,1000,,,jay@example.com';
const TWIN = '20 Jay St,DUMBO,4000,1000,https://example.com/twin.jpg,Bright,twin@example.com';
const MAIN = '45 Main St #5,DUMBO,6000,1500,,,main@example.com';
const slugOf = (reference) => resultOf(anonClient().rpc('listing_slug', { reference }));
const now = async ({ id }) => (await backend.sql('select * from listings where id = $1', [id]))[0];
const merge = (kept, duplicate) => mergeListings(admin, { one: kept.id, other: duplicate.id });
let admin;

async function imported(...rows) {
  await importCsv(`Address,Area,Rent,Size,Photos,Description,Email\n${rows.join('\n')}`, { confirm: true });
  return backend.sql('select * from listings order by address, unit');
}

function change({ id }, operation) {
  const form = new FormData();
  form.append('id', id);
  return changeListings(admin, { operation }, form);
}

beforeAll(async () => {
  admin = await newAdmin();
});
beforeEach(() => emptyCatalogue(backend));

describe('a merge', () => {
  const saves = (added, removed = []) =>
    resultOf(serviceClient().rpc('sync_saved_listings', { list: 'list', added, removed, max_items: 9 }));
  async function leadAbout(...listings) {
    const form = { kind: 'listing', name: 'A', email: 'a@example.com', brand: 'lofts', request_hash: 'h' };
    const inquiry = { form, listing_ids: listings.map(({ id }) => id), visitor: 'visitor', hourly_limit: 99 };
    const lead_id = await resultOf(serviceClient().rpc('submit_inquiry', inquiry));
    return () => resultOf(admin.database.rpc('lead_page', { lead_id }));
  }

  test('leads the old link to the kept listing through imports, until it is undone', async () => {
    const [kept, twin] = await imported(JAY, TWIN);
    await merge(kept, twin);
    await expect(merge(twin, kept)).rejects.toThrow('just merged');
    expect(await imported(JAY, TWIN.replace('4000', '4100'))).toMatchObject([
      { rent: 4000 },
      { publication: 'merged' },
    ]);
    expect(await slugOf(twin.slug)).toBe(kept.slug);
    await change(twin, 'restore');
    expect(await slugOf(twin.slug)).toBe(twin.slug);
  });

  test('takes leads and applications along, to the kept listing’s contact, and back', async () => {
    const [kept, twin, main] = await imported(JAY, TWIN, MAIN);
    const lead = await leadAbout(twin, main);
    const before = await lead();
    const applied = async () => (await backend.sql('select listing from applications'))[0].listing;
    await backend.sql(
      `insert into applications (status, brand, listing, answers) values ('submitted', 'lofts', private.copy_listings(array[$1::uuid]) -> 0,
        '{"email": "a@example.com", "firstName": "A", "lastName": "B", "buildingAddress": "20 Jay St"}')`,
      [twin.id],
    );

    await merge(kept, twin);
    const merged = await lead();
    expect(merged.lead.listings).toMatchObject([{ id: kept.id, unit: '210', asked: { unit: null } }, { id: main.id }]);
    expect(merged.contacts.map(({ email }) => email).sort()).toEqual(['jay@example.com', 'main@example.com']);
    expect(await applied()).toMatchObject({ id: kept.id });

    await change(twin, 'restore');
    expect((await lead()).lead.listings).toEqual(before.lead.listings);
    expect(await applied()).toEqual(before.lead.listings[0]);
  });

  test('leaves a lead about a deleted listing able to open it', async () => {
    const [jay] = await imported(JAY);
    const lead = await leadAbout(jay);
    await change(jay, 'delete');
    expect(await findListingToEdit(admin, (await lead()).lead.listings[0].id)).toMatchObject({
      publication: 'deleted',
    });
  });

  test('swaps a saved space for the kept one, and back, in a browser that resends its list', async () => {
    const [kept, twin] = await imported(JAY, TWIN);
    await saves([twin.id]);
    await merge(kept, twin);
    expect(await saves([twin.id])).toMatchObject([{ id: kept.id, former_ids: [twin.id] }]);
    expect(await saves([kept.id])).toMatchObject([{ id: kept.id }]);
    await change(twin, 'restore');
    expect(await saves([kept.id])).toMatchObject([{ id: twin.id, former_ids: [kept.id] }]);

    expect(await saves([twin.id, kept.id])).toHaveLength(2);
    await merge(kept, twin);
    expect(await saves([twin.id, kept.id])).toHaveLength(1);
    expect(await saves([], [kept.id])).toEqual([]);
  });

  test('lends photos and a description only while the kept listing has none, and until it is undone', async () => {
    const [kept, twin] = await imported(JAY, TWIN);
    await merge(kept, twin);
    expect(await now(kept)).toMatchObject({ image_urls: twin.image_urls, description: 'Bright' });
    await imported(JAY.replace(',,,', ',,Our own,'), TWIN);
    expect(await now(kept)).toMatchObject({ image_urls: twin.image_urls, description: 'Our own' });
    await change(twin, 'restore');
    expect(await now(kept)).toMatchObject({ image_urls: [], description: 'Our own' });
  });

  test('keeps the space listed while either row is in the sheet, and an undo leaves it nothing of the other', async () => {
    const [kept, twin] = await imported(JAY, TWIN, MAIN);
    await merge(kept, twin);
    await imported(MAIN, TWIN.replace('4000', '4100'));
    expect(await now(kept)).toMatchObject({ publication: 'published', rent: 4100 });
    await imported(MAIN);
    expect(await now(kept)).toMatchObject({ publication: 'withdrawn' });
    await change(twin, 'restore');
    expect(await now(kept)).toMatchObject({ slug: kept.slug, unit: '210', rent: 4000, image_urls: [] });
    expect(await backend.sql('select email from listing_contacts where listing_id = $1', [kept.id])).toEqual([
      { email: 'jay@example.com' },
    ]);
  });

  test('of a listing that had a duplicate of its own is undone alone', async () => {
    const [jay, twin, main] = await imported(JAY, TWIN, MAIN);
    const lead = await leadAbout(twin);
    await merge(jay, twin);
    await merge(main, jay);
    expect([await slugOf(twin.slug), (await lead()).lead.listings[0].id]).toEqual([main.slug, main.id]);
    await change(jay, 'restore');
    expect([await slugOf(twin.slug), (await lead()).lead.listings[0].id]).toEqual([jay.slug, jay.id]);
    expect([(await now(jay)).description, (await now(main)).description]).toEqual(['Bright', null]);
  });
});

describe('duplicates', () => {
  test('are suspected by size or spelling, never between two suites, until an admin says otherwise', async () => {
    await imported(JAY, TWIN, MAIN, MAIN.replace('#5', '#6'), MAIN.replace('Main', 'Mainn'));
    const { pairs } = await findDuplicates(admin, 1);
    expect(pairs.map(({ reason }) => reason)).toEqual(['size', 'address']);
    await keepApart(admin, { one: pairs[0].listings[1].id, other: pairs[0].listings[0].id });
    expect((await findDuplicates(admin, 1)).total).toBe(1);
  });
});
