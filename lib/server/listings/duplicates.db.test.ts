import { existsSync, readFileSync } from 'node:fs';
import { readListings } from '#lib/domain/imports/read-listings';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { findDuplicates, findListingToEdit } from './admin-queries';
import { changeListings } from './change-listings';
import { csvOf, secondList } from './fixtures/near-duplicates';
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

describe('the duplicates page', () => {
  const REAL_FILE = '../shared/data/listings/42floors_nyc_office_2019-10.csv';
  const suspected = async () => {
    const pairs =
      await backend.sql(`select array[a.description, b.description] as names from private.suspected_duplicates()
      join listings as a on a.id = first_id join listings as b on b.id = second_id`);
    return pairs.map(({ names }) => names.sort());
  };
  const importRows = (source, rows) => importCsv(csvOf(rows), { source });

  test('gives its reason, until an admin says that they are two spaces', async () => {
    await imported(JAY, TWIN, MAIN, MAIN.replace('#5', '#6'), MAIN.replace('Main', 'Mainn'));
    const { pairs } = await findDuplicates(admin, 1);
    expect(pairs.map(({ reason }) => reason)).toEqual(['size', 'address']);
    await keepApart(admin, { one: pairs[0].listings[1].id, other: pairs[0].listings[0].id });
    expect((await findDuplicates(admin, 1)).total).toBe(1);
  });

  test('finds each way of writing a space again, and none of its neighbors', async () => {
    const SAME = {
      'no suite': [{}, { unit: null }],
      'a floor for the suite': [{ floor: null }, { unit: null, size: 1040 }],
      'a letter on a floor': [{ unit: '5A' }, { unit: 'A' }],
      'measured again': [{ unit: null }, { unit: null, size: 960, rent: null }],
      'no size': [{ unit: null }, { unit: null, size: null }],
      'swapped letters': [{}, { address: '# Mian St', rent: 4200 }],
      'a misspelt Street': [{}, { address: '# Main Stret' }],
      'no Street': [{}, { address: '# Main' }],
      'no West': [{ address: '# W 20th St' }, { address: '# 20th St' }],
      'swapped digits': [{ address: '123 Water St' }, { address: '132 Water St' }],
      'a name': [{ size: 777 }, { address: 'The Roastery', size: 777 }],
    };
    const OTHER = {
      'the next suite': [{}, { unit: '502' }],
      'the next floor': [{ unit: null }, { unit: null, floor: '6' }],
      'a larger space': [{ unit: null }, { unit: null, size: 1300 }],
      'the next street': [{ address: '# W 20th St' }, { address: '# W 21st St' }],
      'the East Side': [{ address: '# W 20th St' }, { address: '# E 20th St', size: 1050 }],
      'up the street': [{ address: '20 Jay St' }, { address: '120 Jay St' }],
    };
    const usual = { address: '# Main St', neighborhood: 'Chelsea', unit: '501', floor: '5', size: 1000, rent: 4000 };
    for (const side of [0, 1]) {
      const rows = Object.entries({ ...SAME, ...OTHER }).map(([description, sides], index) => {
        const row = { ...usual, ...sides[side], description };
        return { ...row, address: row.address.replace('#', String(100 * (index + 1))) };
      });
      await importRows(`list ${side}`, rows);
    }
    expect((await suspected()).sort()).toEqual(
      Object.keys(SAME)
        .map((name) => [name, name])
        .sort(),
    );
  });

  (existsSync(REAL_FILE) ? test : test.skip)('finds near-duplicates that are seeded among real listings', async () => {
    const map = {
      address: 'title',
      neighborhood: 'address',
      unit: 'floor_level',
      rent: 'rate_price',
      rentUnit: 'rate_term',
    };
    const { listings } = await readListings(await parseTable(readFileSync(REAL_FILE)), { map, set: {} }, new Date());
    const real = listings.map(({ address, neighborhood, borough, unit, floor, squareFeet, monthlyRent, row }) => ({
      ...{ address, neighborhood, borough, unit, floor },
      ...{ size: squareFeet, rent: monthlyRent, description: `row ${row}` },
    }));
    await importRows('real', real);
    await importRows('second', secondList(real, 400, Number(process.env.DUPLICATES_SEED ?? 2)));

    // A copy that the import itself knew as the same space is no second listing, and is not counted.
    const [{ seeded }] = await backend.sql(`select count(*)::int as seeded from listings where description like '% copy'
      and id not in (select listing_id from source_rows group by 1 having count(*) > 1)`);
    const pairs = await suspected();
    const found = pairs.filter(([one, other]) => other === `${one} copy`).length;
    const amongReal = pairs.filter((names) => names.every((name) => /^row \d+$/.test(name))).length;
    const lookAlikes = pairs.filter(([one, other]) => other === `${one} look-alike`).length;
    if (process.env.DUPLICATES_SEED)
      console.info({ real: real.length, seeded, found, shown: pairs.length, amongReal, lookAlikes });
    expect(found / seeded).toBeGreaterThan(0.8);
    expect(found / pairs.length).toBeGreaterThan(0.7);
    expect(lookAlikes).toBe(0);
  });
});
