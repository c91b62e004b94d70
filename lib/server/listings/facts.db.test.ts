import { listingText } from '#lib/domain/listings/listing-text';
import { currentData } from '#lib/domain/listings/managed-listing';
import { publicListing } from '#lib/domain/listings/public-listing';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { undoLastImport } from '#lib/server/imports/undo-import';
import { submitInquiry } from '#lib/server/inquiries/submit-inquiry';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { findListingToEdit } from './admin-queries';
import { listingsSchema } from './listing-row';
import { readWaitingFacts } from './read-facts';
import { addListing, saveListing } from './save-listing';

const backend = testBackend();
const { sql } = backend;
let admin;
beforeAll(async () => (admin = await newAdmin()));
beforeEach(() => emptyCatalogue(backend));

const sheet = (description, ceiling = '', amps = '') =>
  importCsv(
    `Address,Suite,Area,Description,Ceiling Height,Amps\n20 Jay St,210,DUMBO,"${description}",${ceiling},${amps}`,
    { source: 'ann', confirm: true },
  );
const row = async () => (await sql('select id, facts, text_facts, updated_at from listings'))[0];
const searched = async () => (await row()).facts;
const shown = async () =>
  listingsSchema.parse((await sql('select private.listings_json(array(select id from listings)) as all'))[0].all)[0];

async function edit(fields) {
  const listing = await findListingToEdit(admin, (await row()).id);
  const { id, version } = listing;
  await saveListing(admin, { id, version, shown: JSON.stringify(listingText(currentData(listing))), ...fields });
}

test('an import stores the facts at once, a column over the description, and next month’s file changes them', async () => {
  await sheet('12-16 ft ceilings, 3-phase. No woodworking. Heat incl.', '14', '200');
  expect(await searched()).toEqual({ ceilingFeet: 14, amps: 200, phase: 3, 'use:woodshop': false, 'cost:heat': true });
  expect(publicListing(await shown(), '').facts).toEqual({
    ceilingFeet: 14,
    amps: 200,
    phase: 3,
    barredUses: ['woodshop'],
    includedCosts: ['heat'],
  });
  expect(await sheet('12-16 ft ceilings, 3-phase. No woodworking. Heat incl.', '14', '200')).toMatchObject({
    changed: 0,
  });

  await sheet('11 ft ceilings. Woodworking OK.');
  expect(await searched()).toEqual({ ceilingFeet: 11, 'use:woodshop': true });
  await sheet('');
  expect(await searched()).toEqual({});

  await undoLastImport('ann');
  await readWaitingFacts();
  expect(await searched()).toEqual({ ceilingFeet: 11, 'use:woodshop': true });
});

test('a column about electricity beats one about utilities', async () => {
  await importCsv('Address,Area,Electric,Utilities\n20 Jay St,DUMBO,extra,included', { source: 'ann', confirm: true });
  expect(await searched()).toEqual({ 'cost:electricity': false, 'cost:heat': true });
});

test('an edit beats the column and the description, and outlasts imports until it is released', async () => {
  await sheet('Slop sink, 10 ft ceilings', '12');
  await edit({ ceilingHeight: '4.2 m', plumbing: 'unknown' });
  expect(await searched()).toEqual({ ceilingFeet: 13.8 });
  await sheet('Sink in unit, 9 ft ceilings, exhaust fan', '11');
  expect(await searched()).toEqual({ ceilingFeet: 13.8, ventilation: true });
  await edit({ release: 'ceilingHeight' });
  expect(await searched()).toEqual({ ceilingFeet: 11, ventilation: true });
  await expect(edit({ floorLoad: 'strong' })).rejects.toMatchObject({ field: 'floorLoad' });
});

test('an edited description takes the old one’s facts away, and its own are not the sheet’s', async () => {
  await sheet('14 ft ceilings');
  await edit({ description: 'No metalwork' });
  expect(await searched()).toEqual({});
  expect((await shown()).facts).toEqual({ 'use:metalwork': false });
  await readWaitingFacts();
  await sheet('15 ft ceilings');
  expect(await searched()).toEqual({ 'use:metalwork': false });
});

test('a space that is added by hand has its facts', async () => {
  await addListing(admin, {
    address: '20 Jay St',
    neighborhood: 'DUMBO',
    power: '200A 3-phase',
    description: 'Walk-up',
  });
  await readWaitingFacts();
  expect(await searched()).toEqual({ amps: 200, phase: 3, stepFree: false });
});

test('a listing of an earlier release is read without a new file, and does not count as changed', async () => {
  await sheet('14 ft ceilings');
  await sql('update listings set text_facts = null');
  const before = await row();
  const [unread] = await resultOf(serviceClient().rpc('unread_listings', { take: 1 }));
  const readings = [{ ...unread, description: 'Since replaced', facts: { amps: 60 } }];
  await resultOf(serviceClient().rpc('store_text_facts', { readings }));
  expect(await row()).toEqual(before);

  await readWaitingFacts();
  expect(await row()).toMatchObject({ facts: { ceilingFeet: 14 }, updated_at: before.updated_at });
  expect(await sheet('14 ft ceilings')).toMatchObject({ changed: 0 });
});

test('in an inquiry about two spaces, each conversation has only its own questions', async () => {
  await importCsv('Address,Area\n20 Jay St,DUMBO\n68 Jay St,DUMBO\n10 Jay St,DUMBO');
  const [other, first, second] = (await sql('select id from listings order by address')).map(({ id }) => id);
  const form = {
    name: 'A Tenant',
    email: 'tenant@example.com',
    moveTiming: 'ASAP',
    intendedUse: 'Office',
    consent: true,
  };
  const send = (listingId) =>
    submitInquiry(
      { ...form, listingIds: [first, second], questions: [{ listingId, topics: ['noise', 'ceiling'] }] },
      new Headers(),
    );
  await expect(send(other)).rejects.toMatchObject({ field: 'questions' });
  await send(second);
  const read = await sql(
    `select private.lead_words(inquiries, conversations, 'landlord') as words from inquiries, conversations order by listing ->> 'address'`,
  );
  expect(read.map(({ words }) => words)).toEqual(['', 'How high are the ceilings?\nWhat are the rules on noise?']);
});
