import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { suggestedForm } from '#lib/domain/imports/tab-choices';
import { erasurePlan } from '#lib/domain/people/erasure-plan';
import { KIND_NAMES } from '#lib/domain/people/kinds';
import { passwordWorks } from '#lib/gateways/supabase/accounts';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { recordChange } from '#lib/server/admin/record-change';
import { requestAlert } from '#lib/server/alerts/request-alert';
import { followToken } from '#lib/server/applications/payment-links';
import { submitArtist } from '#lib/server/artists/submit-artist';
import { handConversation } from '#lib/server/conversations/hand-over';
import { noteOpenedLink } from '#lib/server/conversations/manage-links';
import { sendAnswer, sendAsTenant } from '#lib/server/conversations/send-message';
import { leadLinkPath, tenantOfToken } from '#lib/server/conversations/tenant-links';
import { findAtDesk } from '#lib/server/dashboard/find';
import { readRunRow } from '#lib/server/imports/run-row';
import { submitInquiry } from '#lib/server/inquiries/submit-inquiry';
import { addLeadEntry } from '#lib/server/inquiries/work-lead';
import { eraseQueuedFiles } from '#lib/server/jobs/run-jobs';
import { newLandlord } from '#lib/server/landlords/fixtures/index';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { negotiate, negotiateAsTenant } from '#lib/server/offers/negotiate';
import { reviewSheet } from '#lib/server/submissions/review-sheet';
import { submitSheet } from '#lib/server/submissions/submit-sheet';
import { submitSpace } from '#lib/server/submissions/submit-space';
import { requestPost } from '#lib/server/wanted/request-post';
import { startStripe } from '../../../e2e/stripe/double';
import { applicationDesk } from '../../../supabase/tests/applications';
import { importCsv, newAdmin, PASSWORD, testBackend, uploaded } from '../../../supabase/tests/backend';
import { apply as applyRun, preview, previewOf, upload } from '../../../supabase/tests/browser-import';
import { EXCEPTIONS, EXPORTED, MENTIONING } from '../../../supabase/tests/personal-data';
import { erasePerson } from './erase-person';
import { exportPerson } from './export-person';
import { readPerson } from './read-person';

const backend = testBackend();
const { sql } = backend;
const one = async (query, parameters = []) => Object.values((await sql(query, parameters))[0] ?? {})[0];

const HER = { name: 'Zelda Quillfeather', email: 'Zel.Da@person.test', phone: '(718) 555-0177' };
const KEY = HER.email.toLowerCase();
/** His address ends with hers. */
const HIM = { name: 'Bram Otherly', email: `ha${KEY}`, phone: '212-555-0133' };
/** All that she typed has HERS in it. */
const TRACES = String.raw`zelda|quillfeather|(?<!ha)zel\.da@|555\D?0177|\mHERS\M`;
const PDF = Buffer.from('%PDF-1.7 HERS');
const TERMS = { rent: '4200', start: addDays(newYorkDate(new Date()), 30), months: '24' };
const SHEET = `Address,Area,Rent,Size,Contact,Role,Phone,Email,Description
20 Jay St #210,DUMBO,4500,1000,${HER.name},Owner,${HER.phone},${HER.email},Call ${HER.name} on 718.555.0177 or write to ${HER.email}.
20 Jay St #310,DUMBO,4700,1100,${HIM.name},Owner,${HIM.phone},${HIM.email},Bright
45 Main St #500,DUMBO,5000,1100,Pat Phoneonly,Broker,646-555-0155,,Quiet`;

let admin, stripe, member, jay, hers, his, application;
const desk = applicationDesk(backend, () => ({ stripe, admin }));
const visitor = () => new Headers();
const read = (person = KEY) => readPerson(admin, { person });
const erase = async (person = KEY) =>
  erasePerson(admin, { person, stamp: (await read(person)).stamp, isUnderstood: 'on' });
const storedFiles = () => one('select count(*)::int from storage.objects');
const file = async (name) => ({ ...(await uploaded(PDF)), name });
const picture = async () =>
  uploaded(
    await sharp({ create: { width: 60, height: 40, channels: 3, background: 'red' } })
      .png()
      .toBuffer(),
  );

/** Every table of every schema that has a row which matches. */
async function tablesWith(pattern) {
  const tables = await sql(`select format('%I.%I', table_schema, table_name) as name from information_schema.tables
    where table_type = 'BASE TABLE' and table_schema not in ('pg_catalog', 'information_schema')`);
  const asked = tables.map(
    ({ name }) => `select '${name}' as name where exists (select from ${name} as t where to_jsonb(t)::text ~* $1)`,
  );
  return (await sql(asked.join(' union all '), [pattern])).map(({ name }) => name.replace('public.', ''));
}

async function inquire(person, notes) {
  const form = { ...person, notes, moveTiming: 'ASAP', intendedUse: 'Office', consent: true, listingIds: [jay] };
  const leadId = await submitInquiry(form, visitor());
  const token = (await leadLinkPath(leadId)).slice('/my/'.length);
  await noteOpenedLink({ token });
  const conversationId = await one('select (private.conversations_of_lead($1))[1]', [leadId]);
  return { leadId, token, conversationId, version: 999 };
}

async function asTenant() {
  await sql(
    `insert into unknown_questions (question, user_context) values ('Is a HERS kiln allowed?', 'chat'), ('Parking?', 'chat')`,
  );
  hers = await inquire(HER, 'Is a HERS kiln allowed? <script>');
  his = await inquire(HIM, `My friend ${HER.name} (${HER.email}) sent me. HIS-OWN`);
  await sendAsTenant({ ...hers, body: 'HERS plans', attachments: JSON.stringify([await file('../HERS plans.pdf')]) });
  await sendAnswer(admin, { ...hers, body: 'They fit.', attachments: '[]' });
  await addLeadEntry(admin, { ...hers, kind: 'note', body: `${HER.name} knows ${HIM.email}, ${HIM.phone}` });
  await negotiateAsTenant({ ...hers, ...TERMS, tenant: HER.name, move: 'offer', number: 0 });
  await negotiateAsTenant({ ...his, ...TERMS, tenant: HIM.name, move: 'offer', number: 0 });
  await negotiate(admin, { ...hers, move: 'accept', number: 1 });
  await sql(
    `insert into tours (conversation_id, inquiry_id, host_id, space, brand, listing_id, building_id, starts_at, ends_at, state)
     select $1, $2, private.desk_host(), jsonb_build_object('address', address, 'unit', unit, 'floor', null, 'borough', null), 'lofts',
       id, building_id, now() + interval '2 days', now() + interval '49 hours', 'booked' from listings where id = $3`,
    [hers.conversationId, hers.leadId, jay],
  );
  application = await desk.paid({
    ...{ firstName: 'Zelda', lastName: 'Quillfeather', email: HER.email, phone: HER.phone, signature: HER.name },
    ...{ homeAddress: '1 HERS Lane', ssn: '987-65-4320', landlordPhone: '347-555-0199' },
    supportingDocuments: [await file('HERS tax.pdf')],
  });
  await requestAlert({ email: HER.email, search: 'neighborhood=dumbo' }, visitor());
  await requestPost({ email: HER.email, search: 'neighborhood=dumbo&maxPrice=5000', note: 'HERS note' }, visitor());
}

async function onShortlist() {
  const list = await one(`select create_shortlist('browser', 'Our move', array[$1]::uuid[])`, [jay]);
  const join = (name) =>
    one('insert into shortlist_people (shortlist_id, name) values ($1, $2) returning id', [list, name]);
  const [she, he] = [await join('Zelda'), await join('Bram')];
  await sql('update shortlist_browsers set person_id = $1', [she]);
  await sql('select note_shortlist_leads($1, array[$2]::uuid[], $3)', [list, hers.leadId, she]);
  for (const [person, words] of [
    [she, 'HERS vote'],
    [he, 'HIS-OWN vote'],
  ])
    await sql('insert into shortlist_notes (space_id, person_id, body) select id, $1, $2 from shortlist_spaces', [
      person,
      words,
    ]);
  const photo = await one(
    'insert into shortlist_photos (space_id, person_id) select id, $1 from shortlist_spaces returning id',
    [she],
  );
  await privateBucket.put(`shortlists/${photo}-1600.webp`, PDF, 'image/webp');
}

async function asLandlordAndArtist() {
  const sender = { ...HER, company: 'Quay Realty', role: 'Owner', notes: 'HERS', consent: true };
  await submitSpace({ ...sender, address: '9 Pearl St', neighborhood: 'DUMBO', photos: [await picture()] }, visitor());
  const sheet = await submitSheet(
    { ...sender, file: await upload('Address,Area,Rent,Size\n67 West St #601,Greenpoint,3300,800') },
    visitor(),
  );
  const { runId } = await reviewSheet(admin, sheet);
  const { survey, source_name: name } = await readRunRow(runId);
  await applyRun(await preview(runId, { ...suggestedForm(survey), name }));

  member = await newLandlord({ name: 'Jay Lofts', email: KEY, sources: ['sheet'] });
  await handConversation(admin, { ...his, landlordId: member.landlord.id });
  await sendAnswer(member, { ...his, body: 'Come and see it.', attachments: '[]' });
  await recordChange(member, `Jay Lofts: Invited ${HIM.email}.`);
  await sql(`insert into asked_contacts (email, asked_on) values ($1, current_date)`, [KEY]);

  const profile = {
    ...HER,
    discipline: 'painting',
    neighborhood: 'gowanus',
    bio: 'HERS paintings of the canal, at low tide.',
  };
  const artist = await submitArtist(
    { ...profile, works: [{ caption: 'HERS', upload: await picture() }], consent: true },
    visitor(),
  );
  await recordChange(admin, `Saved the profile of ${HER.name}.`, `/admin/artists/${artist}`);
}

beforeAll(async () => {
  stripe = await startStripe();
  Object.assign(process.env, stripe.env);
  await sql(`select change_settings('{"applications_enabled": true, "payments_enabled": true}')`);
  admin = await newAdmin();
  await importCsv(SHEET.replace('4500', '4600').replace('Owner', 'Landlord'));
  await importCsv(SHEET);
  jay = await one(`select id from listings where unit = '210'`);
  await asTenant();
  await onShortlist();
  await asLandlordAndArtist();
}, 60_000);
afterAll(() => stripe.stop());

test('every table is exported, or has its mentions blanked, or is an exception with a reason', async () => {
  const tables = await sql(`select tablename from pg_tables where schemaname in ('public', 'private')`);
  const listed = [...EXPORTED, ...MENTIONING, ...Object.values(EXCEPTIONS).flat()];
  expect(listed.toSorted()).toEqual(tables.map(({ tablename }) => tablename).sort());

  const source = await one(
    `select string_agg(prosrc, ' ') from pg_proc where proname in ('records_of', 'shortlist_selves')`,
  );
  expect(EXPORTED.filter((table) => !new RegExp(`public\\.${table}\\b`).test(source))).toEqual([]);
  const blanked = await one('select array_agg(table_name) from private.places_of_mention()');
  expect(MENTIONING.filter((table) => !blanked.includes(table))).toEqual([]);
  const unknown = await sql(`select table_name, column_name from private.places_of_mention()
    except select table_name, column_name from information_schema.columns where table_schema = 'public'`);
  expect(unknown).toEqual([]);
});

test.each([
  ['quillf zel', 'People', HER.name],
  ['+1 718-555-0177', 'People', HER.name],
  ['0155', 'People', 'Pat Phoneonly'],
  ['zel.da@PERSON.test', 'People', HER.name],
  ['20 jay street 310', 'Listings', '20 Jay St, Unit 310'],
  ['quay', 'Landlords', 'Quay Realty'],
  ['leasing email', 'Settings', 'Leasing e-mail address'],
  ['outbox', 'Pages', 'Outbox'],
])('the search box, given %j, finds among %s %s', async (query, kind, label) => {
  const groups = await findAtDesk(admin, query, 'box');
  expect(groups.find((group) => group.label === kind).hits[0].label).toBe(label);
});

test('the search box takes a pasted link, and wildcards as text', async () => {
  const slug = await one('select slug from listings where id = $1', [jay]);
  expect((await findAtDesk(admin, `https://lofts.test/listings/${slug}?a=1`, 'box'))[0].hits[0].href).toContain(jay);
  for (const query of ['%', '_', '\\', ',']) expect(await findAtDesk(admin, query, 'box')).toEqual([]);
});

test('an export has every kind of record and her files, and nothing of anyone else’s', async () => {
  expect(new Set((await read()).records.map(({ kind }) => kind))).toEqual(new Set(KIND_NAMES));
  const reply = await exportPerson(admin, { person: HER.email });
  const {
    'your-data.html': html,
    'your-data.json': json,
    ...files
  } = unzipSync(new Uint8Array(await reply.arrayBuffer()));
  const [page, data] = [strFromU8(html), strFromU8(json)];

  for (const told of [
    'HERS plans',
    'They fit.',
    '1 HERS Lane',
    '$4,200 a month',
    '$500',
    'HERS note',
    'HERS vote',
    'HERS paintings',
    'DUMBO',
  ])
    for (const text of [page, data]) expect(text).toContain(told);
  expect(page + data).not.toMatch(/Bram|hazel|555-0133|HIS-OWN|admin@|555-0199|987-?65-?4320|Parking|\/my\//);
  expect(page).not.toContain('<script>');
  expect(Object.keys(files)).toEqual(Array(6).fill(expect.stringMatching(/^files\/\d [^/]+$/)));
  const pdfs = Object.keys(files).filter((name) => name.endsWith('.pdf'));
  expect(pdfs.map((name) => strFromU8(files[name]))).toEqual([`${PDF}`, `${PDF}`]);
  await expect(exportPerson(admin, { person: 'nobody@person.test' })).rejects.toMatchObject({ status: 404 });
});

test('an erasure is refused for an admin, while money is owed, unconfirmed, and once the page is out of date', async () => {
  await expect(erase(admin.email)).rejects.toThrow('They are an admin');
  await expect(erase()).rejects.toThrow(/deposit for application \w{8} is still held/);
  stripe.account.refundStatus = 'pending';
  await desk.decide(application, 'declined');
  await expect(erase()).rejects.toThrow('still on its way');
  stripe.account.settleRefund(stripe.account.refunds[0], 'succeeded');
  await desk.deliver();

  await sql(
    `insert into promotions (landlord_id, listing_id, title, landlord_name, brand, days, cents, area, place, state, needs_attention)
     values ($1, $2, '20 Jay St', 'Jay Lofts', 'lofts', 7, 100, 'dumbo', 1, 'unplaced', true)`,
    [member.landlord.id, jay],
  );
  await expect(erase()).rejects.toThrow('last member of a landlord who is owed');
  await sql('update promotions set needs_attention = false');

  const { stamp, obstacles } = await read();
  expect(obstacles).toEqual([]);
  await expect(erasePerson(admin, { person: KEY, stamp })).rejects.toMatchObject({ field: 'isUnderstood' });
  await requestAlert({ email: HER.email, search: 'neighborhood=soho' }, visitor());
  await expect(erasePerson(admin, { person: KEY, stamp, isUnderstood: 'on' })).rejects.toThrow('has changed');
  expect(await tenantOfToken(hers.token)).toBeTruthy();
});

test('an erasure leaves no trace in any table, and leaves other people and the ledger whole', async () => {
  const { records, mentions, stamp } = await read();
  expect(mentions).toContain('Other people’s leads');
  expect(mentions).not.toContain('Other people’s applications');
  const plan = erasurePlan(records, mentions);
  expect(plan.goes).toEqual(expect.arrayContaining(['1 lead', '2 submissions', '6 stored files']));
  expect(plan.follows.join()).toMatch(/1 coming tour is cancelled.*back on the market: 20 Jay St, Unit 210/);
  expect((await tablesWith(TRACES)).length).toBeGreaterThan(25);
  const ledger = await sql('select * from ledger_entries order by id');
  const filesBefore = await storedFiles();

  const storageAway = jest.spyOn(privateBucket, 'remove').mockRejectedValue(new Error('Storage is away'));
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const fields = { person: HER.email, stamp, isUnderstood: 'on' };
  const { done } = await erasePerson(admin, fields);
  expect(done).toContain('Some files are still to be deleted');
  await recordChange(admin, done);
  storageAway.mockRestore();
  await sql(`update jobs set run_at = now()`);
  await eraseQueuedFiles();

  expect(await tablesWith(TRACES)).toEqual([]);
  expect(await storedFiles()).toBe(filesBefore - 6);
  expect(await sql('select * from ledger_entries order by id')).toEqual(ledger);
  expect(await tenantOfToken(hers.token)).toBeFalsy();
  expect(await followToken(application.token)).toBeUndefined();
  expect(await passwordWorks(KEY, PASSWORD)).toBe(false);

  expect(await one('select status from listings where id = $1', [jay])).toBe('available');
  expect(await one('select count(*)::int from tours')).toBe(0);
  const { entries, unwritten } = await readOutbox(admin.database, 1);
  expect(unwritten).toEqual([]);
  expect(entries.filter(({ mail }) => /cancelled/i.test(mail.subject)).map(({ mail }) => mail.to.address)).toEqual([
    'leasing@example.com',
  ]);

  const left = JSON.stringify((await read(HIM.email)).records);
  for (const kept of [
    'My friend [erased] ([erased]) sent me. HIS-OWN',
    'Come and see it.',
    'can now be accepted',
    HIM.phone,
  ])
    expect(left).toContain(kept);
  expect(await sql('select body from shortlist_notes')).toEqual([{ body: 'HIS-OWN vote' }]);
  expect(await sql('select question from unknown_questions')).toEqual([{ question: 'Parking?' }]);
  expect((await erasePerson(admin, fields)).done).toContain('nothing left');
});

test('neither her landlord’s sheet nor a later refund brings her back', async () => {
  await importCsv(SHEET);
  await desk.refund(application, 'fee');
  await desk.deliver();
  expect(await desk.mails(application)).toEqual([]);
  expect(await desk.refunds(application)).toHaveLength(2);
  expect(await tablesWith(TRACES)).toEqual([]);
});

test('a contact who has no address is erased by name and phone', async () => {
  const [{ hits }] = await findAtDesk(admin, 'phoneonly', 'box');
  await erase(new URLSearchParams(hits[0].href.split('?')[1]).get('person'));
  await importCsv(SHEET);
  expect(await tablesWith(String.raw`phoneonly|555\D?0155`)).toEqual([]);
  expect(await one('select count(*)::int from listing_contacts where email is not null')).toBe(1);
});

test('a sheet brings nobody back by a row without their address, or by another contact’s description', async () => {
  const sheet = `Address,Area,Rent,Contact,Phone,Email,Description
1 Water St #1,DUMBO,4500,Brian Brien,646-555-0161,brien@firm.test,Bright
1 Water St #2,DUMBO,4500,Brian Brien,646-555-0161,,Bright
1 Water St #3,DUMBO,4500,Orla Kept,646-555-0162,o'brien@firm.test,Or ask 'Brien@firm.test' or aside@firm.test.
1 Water St #4,DUMBO,4500,"ÉMILE ""EZ"" Ñandú",646-555-0163,,Bright`;
  await importCsv(sheet, { source: 'water' });
  const [{ hits }] = await findAtDesk(admin, 'émile', 'box');
  const emile = new URLSearchParams(hits[0].href.split('?')[1]).get('person');
  for (const person of ['brien@firm.test', 'aside@firm.test', emile]) await erase(person);
  await importCsv(sheet, { source: 'water' });

  expect(await tablesWith(String.raw`brian|(?<!o')brien@|aside@|555-016[13]|Ñandú`)).toEqual([]);
  expect(await one(`select email from listing_contacts where name = 'Orla Kept'`)).toBe("o'brien@firm.test");
});

test('the role of a source’s erased default contact does not make another contact public', async () => {
  const sheet = `Address,Area,Rent,Contact,Email
2 Water St #1,DUMBO,4500,,
2 Water St #2,DUMBO,4500,Priya Private,priya@firm.test`;
  const usual = { contactName: 'Dee Fault', contactEmail: 'dee@firm.test', contactRole: 'Owner', contactCompany: 'DF' };
  const defaults = Object.fromEntries(Object.entries(usual).map(([field, value]) => [`default-${field}`, value]));
  await applyRun(await previewOf(sheet, { name: 'defaults', ...defaults }));
  const priya = () => sql(`select role, company, is_direct from listing_contacts where name = 'Priya Private'`);
  const before = await priya();
  expect(before).toEqual([{ role: null, company: null, is_direct: false }]);

  await erase(usual.contactEmail);
  const { set } = await one(`select options from sources where name = 'defaults'`);
  const kept = Object.fromEntries(Object.entries(set).map(([field, value]) => [`default-${field}`, value]));
  await applyRun(await previewOf(sheet, { name: 'defaults', ...kept }));
  expect(await priya()).toEqual(before);
  expect(await tablesWith('dee fault|dee@')).toEqual([]);
});
