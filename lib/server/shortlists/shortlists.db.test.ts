import Papa from 'papaparse';
import sharp from 'sharp';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { DEFAULT_ASSUMPTIONS as assumptions } from '#lib/domain/costs/assumptions';
import { csvLines } from '#lib/domain/csv';
import { shortlistRows } from '#lib/domain/shortlists/comparison';
import { byDay, comingTours } from '#lib/domain/shortlists/itinerary';
import { MAX_SPACES, SHORTLIST_KEPT_DAYS } from '#lib/domain/shortlists/limits';
import { stagesText, votesText } from '#lib/domain/shortlists/shortlist';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { answerForLead, noteOpenedLink } from '#lib/server/conversations/manage-links';
import { leadLinkPath, tenantOfToken } from '#lib/server/conversations/tenant-links';
import { submitInquiry } from '#lib/server/inquiries/submit-inquiry';
import { syncSavedListings } from '#lib/server/listings/sync-saved-listings';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { askForTour, bookTour } from '#lib/server/tours/book-tour';
import { holdTours } from '#lib/server/tours/hold-tours';
import { emptyCatalogue, importCsv, newAdmin, testBackend, uploaded } from '../../../supabase/tests/backend';
import { linksOf, openShortlist } from './access';
import { createShortlist, knownShortlists } from './create-shortlist';
import { addNote, addSpaces, castVote, deleteEntry, renameShortlist, setRemoved } from './edit-shortlist';
import { forgetOldShortlists } from './forget-old-shortlists';
import { deleteShortlist, mailOwnersLink, setLink } from './manage-links';
import { joinShortlist, setCollecting, setHome } from './people';
import { addPhoto, readPhoto } from './photos';
import { readDayPlan } from './plan-day';
import { compareShortlist, readShortlist, savedElsewhere, stampOf } from './read-shortlist';
import { releaseHolds } from './release-holds';
import { sendLead } from './send-lead';

const mockJars = new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)();
jest.mock('next/headers', () => ({ cookies: async () => mockJars.getStore() }));
jest.mock('next/cache', () => ({ unstable_cache: (query) => query }));

const backend = testBackend();
const headers = new Headers();
const SENDER = { name: 'A Tenant', email: 'tenant@example.com', consent: true };
let admin, jay, main, west, token, list, owner, guest;

/** Runs things as one browser, which keeps its cookies. */
function newBrowser() {
  const kept = new Map();
  const jar = { get: (name) => kept.get(name), set: (name, value) => kept.set(name, { value }) };
  return (run, ...given) => mockJars.run(jar, () => run(...given));
}

const sheet = (jayRent = 4500, westStatus = 'available') =>
  importCsv(
    `Address,Area,Rent,Size,Status,Latitude,Longitude
20 Jay St #210,DUMBO,${jayRent},1000,available,40.704,-73.9866
45 Main St #300,DUMBO,4700,1000,available,40.703,-73.9905
67 West St #401,Greenpoint,3300,800,${westStatus},40.7295,-73.9595`,
    { confirm: true },
  );
const read = () => readShortlist({ list });
const spaceOf = async (id) => (await read()).spaces.find(({ listingId }) => listingId === id);
const on = async (id) => ({ token, spaceId: (await spaceOf(id)).id });
const roleOf = async (browser, link) => (await browser(openShortlist, link))?.role ?? null;
const links = async () => linksOf(await owner(openShortlist, token));
const tenantsToken = async (leadId) => (await leadLinkPath(leadId)).slice('/my/'.length);
const confirm = async (leadId) => noteOpenedLink({ token: await tenantsToken(leadId) });
const aDayPasses = () => backend.sql('update listing_events set occurred_on = occurred_on - 1');

beforeAll(async () => (admin = await newAdmin()));
beforeEach(async () => {
  for (const table of ['shortlists', 'inquiries', 'tenants', 'jobs', 'rate_limits'])
    await backend.sql(`delete from ${table}`);
  await emptyCatalogue(backend);
  await sheet();
  [jay, main, west] = (await backend.sql('select id from listings order by unit')).map(({ id }) => id);
  [owner, guest] = [newBrowser(), newBrowser()];
  token = (await owner(createShortlist, { listingIds: [jay, main] }, headers)).split('/')[2];
  ({ list } = await owner(openShortlist, token));
  await owner(joinShortlist, { token, name: 'Ada', collects: 'on' });
  await guest(joinShortlist, { token, name: 'Ben', collects: 'on' });
});

test('two people at once lose nothing, even when one removes the space that the other writes on', async () => {
  const [space, before] = [await on(jay), await stampOf({ list })];
  await Promise.all([
    owner(addNote, { ...space, note: 'Bright' }),
    guest(addNote, { ...space, note: 'Loud' }),
    guest(addNote, { ...space, note: 'Loud' }),
    owner(castVote, { ...space, vote: 'yes' }),
    guest(castVote, { ...space, vote: 'no' }),
    owner(setRemoved, { ...space, isRemoved: 'on' }),
    owner(addSpaces, { token, listingIds: [west] }),
    guest(addSpaces, { token, address: `https://example.com/listings/${west}?from=mail` }),
  ]);
  expect(await stampOf({ list })).not.toBe(before);
  expect((await read()).spaces.map(({ listingId }) => listingId)).toEqual([main, west]);
  await guest(setRemoved, space);
  const back = await spaceOf(jay);
  expect(back.notes.map(({ name, body }) => `${name}: ${body}`).sort()).toEqual(['Ada: Bright', 'Ben: Loud']);
  expect(votesText(back)).toBe('Yes: Ada. No: Ben');

  await guest(castVote, { ...space, vote: 'none' });
  const entryId = back.notes.find(({ name }) => name === 'Ada').id;
  await expect(guest(deleteEntry, { token, entryId })).rejects.toThrow('Only whoever added this');
  await owner(deleteEntry, { token, entryId });
  expect(await spaceOf(jay)).toMatchObject({ votes: [{ name: 'Ada' }], notes: [{ body: 'Loud' }] });

  await owner(renameShortlist, { token, title: 'Studio', was: 'Our shortlist' });
  await expect(guest(renameShortlist, { token, title: 'Office', was: 'Our shortlist' })).rejects.toThrow('“Studio”');
});

test('a repeated press makes one list, and a name on a second device is one person but no owner', async () => {
  const press = () => owner(createShortlist, { listingIds: [jay] }, new Headers({ 'idempotency-key': 'k' }));
  expect(await press()).toBe(await press());
  expect((await owner(knownShortlists)).map(({ isCollecting }) => isCollecting)).toEqual([true, false]);

  const phone = newBrowser();
  await expect(phone(castVote, { ...(await on(jay)), vote: 'yes' })).rejects.toThrow('Choose your name');
  await expect(phone(joinShortlist, { token, name: 'ada' })).rejects.toThrow('has that name');
  await phone(joinShortlist, { token, name: 'ada', isReturning: 'on' });
  expect((await read()).people.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
  expect(await roleOf(phone, token)).toBe('editor');
});

test('Add to List reaches the team until it is turned off, and a later visit puts nothing back', async () => {
  await guest(syncSavedListings, { add: [west] }, headers);
  expect(await spaceOf(west)).toMatchObject({ addedBy: 'Ben' });
  await owner(setRemoved, { ...(await on(west)), isRemoved: 'on' });
  await guest(syncSavedListings, { add: [west] }, headers);
  await owner(setCollecting, { token });
  await owner(syncSavedListings, { add: [west] }, headers);
  expect(await spaceOf(west)).toBeUndefined();
});

test('a full list refuses a space, and the save to My List stands', async () => {
  await backend.sql(
    `insert into shortlist_spaces (shortlist_id, listing)
    select $1, jsonb_build_object('id', gen_random_uuid(), 'address', n || ' Gone St', 'unit', null, 'floor', null)
    from generate_series(3, ${MAX_SPACES}) as n`,
    [list],
  );
  await expect(guest(addSpaces, { token, listingIds: [west] })).rejects.toThrow(`holds ${MAX_SPACES} spaces`);
  expect(await guest(syncSavedListings, { add: [west] }, headers)).toHaveLength(1);
  expect(await savedElsewhere(await guest(openShortlist, token), await read())).toMatchObject([{ id: west }]);
});

test('links are made and ended by the owner, who keeps the list', async () => {
  await expect(guest(setLink, { token, link: 'editor' })).rejects.toThrow('Only the list’s owner');
  await owner(setLink, { token, link: 'viewer', isOn: 'on' });
  const first = await links();
  expect(linksOf(await guest(openShortlist, token)).owner).toBeNull();
  expect(linksOf(await guest(openShortlist, first.viewer))).toEqual({ owner: null, editor: null, viewer: null });
  await expect(guest(addNote, { ...(await on(jay)), token: first.viewer, note: 'Hi' })).rejects.toThrow('read-only');
  await expect(guest(sendLead, first.viewer, 'inquiries', {}, headers)).rejects.toThrow('read-only');

  for (const link of ['editor', 'viewer']) await owner(setLink, { token, link });
  for (const link of ['editor', 'viewer']) await owner(setLink, { token, link, isOn: 'on' });
  expect([await roleOf(guest, token), await roleOf(guest, first.viewer), await roleOf(owner, token)]).toEqual([
    null,
    null,
    'owner',
  ]);
  await guest(syncSavedListings, { add: [west] }, headers);
  expect([await guest(knownShortlists), await spaceOf(west)]).toEqual([[], undefined]);
  expect(await roleOf(guest, (await links()).editor)).toBe('editor');

  await owner(mailOwnersLink, { token, email: 'ada@example.com' }, headers);
  const outbox = JSON.stringify(await readOutbox(serviceClient(), 1));
  expect(outbox).toContain('opens your shortlist as its owner');
  expect(outbox).not.toContain('/shortlist/');

  const laptop = newBrowser();
  const next = await laptop(joinShortlist, { token: first.owner, name: 'Ada', isReturning: 'on' });
  expect([next, await roleOf(laptop, next)]).toEqual([(await links()).editor, 'owner']);
  await laptop(setLink, { token: next, link: 'owner' });
  expect([await roleOf(guest, first.owner), await roleOf(owner, next), await roleOf(laptop, next)]).toEqual([
    null,
    'editor',
    'owner',
  ]);
  await laptop(deleteShortlist, { token: next });
  expect([await roleOf(laptop, next), await roleOf(guest, 'cut-short')]).toEqual([null, null]);
});

test('a changed rent is marked, a correction is not, and a space that went keeps its notes', async () => {
  await owner(addSpaces, { token, listingIds: [west] });
  await guest(addNote, { ...(await on(main)), note: 'Bright' });
  const before = await stampOf({ list });
  await aDayPasses();
  // Over twice the last figure, so the import takes it for a correction.
  await sheet(9500);
  expect(await spaceOf(jay)).toMatchObject({ listing: { rent: 9500 }, rentChange: null });
  expect(await stampOf({ list })).not.toBe(before);
  await aDayPasses();
  await sheet(9000, 'leased');
  expect((await spaceOf(jay)).rentChange).toBe('Down from $9,500 since it was added');
  expect((await spaceOf(west)).went).toBe('Leased');

  await backend.sql(`update listings set publication = 'deleted' where id = $1`, [main]);
  expect(await spaceOf(main)).toMatchObject({
    title: '45 Main St, Unit 300',
    listing: null,
    went: 'No longer on the site',
    notes: [{}],
  });
});

test('two spaces that are merged show as one, with one vote for each person', async () => {
  await owner(castVote, { ...(await on(jay)), vote: 'no' });
  await owner(castVote, { ...(await on(main)), vote: 'yes' });
  await guest(addNote, { ...(await on(main)), note: 'Bright' });
  await backend.sql(`update listings set publication = 'merged', merged_into = $1 where id = $2`, [jay, main]);
  expect((await read()).spaces).toMatchObject([
    { listingId: jay, votes: [{ vote: 'yes' }], notes: [{ body: 'Bright' }] },
  ]);
  await owner(castVote, { ...(await on(jay)), vote: 'none' });
  expect((await spaceOf(jay)).votes).toEqual([]);
});

test('the spreadsheet has each commute and keeps text as text, and no home is shown', async () => {
  await expect(guest(setHome, { token, home: 'Harrison' })).rejects.toMatchObject({ field: 'home' });
  expect(await guest(setHome, { token, home: 'Atlantis' })).toMatch(/^Atlantis is kept, and not counted/);
  expect((await spaceOf(main)).commutes).toMatchObject([{ minutes: null, caveat: 'not counted' }]);
  expect(await guest(setHome, { token, home: 'Huntington' })).toContain('Counted from Huntington (LIRR)');
  expect((await spaceOf(main)).commutes).toMatchObject([{ minutes: expect.any(Number), caveat: 'from their station' }]);
  expect(JSON.stringify(await read())).not.toMatch(/huntington/i);
  await guest(setHome, { token, home: '11375' });
  await guest(joinShortlist, { token, name: '=1+1' });
  await guest(addNote, { ...(await on(main)), note: 'One, "two"\nthree' });
  await guest(castVote, { ...(await on(main)), vote: 'yes' });
  await backend.sql(`update listings set publication = 'deleted' where id = $1`, [jay]);
  const shown = await read();
  const rows = shortlistRows(shown, await compareShortlist(shown, { assumptions }), assumptions, {
    url: '',
    today: '2027-01-05',
  });
  expect(Papa.parse(csvLines(rows).trim(), { header: true }).data).toMatchObject([
    {
      Votes: 'Yes: =1+1',
      'Team’s notes': `'=1+1: One, "two"\nthree`,
      'Commute of =1+1 (minutes)': expect.stringMatching(/^[3-7]\d$/),
    },
    { Space: '20 Jay St, Unit 210', Status: 'No longer on the site' },
  ]);
  expect(JSON.stringify(shown)).not.toContain('"11375"');
});

test('a photo is resized, loses its location, is for its list alone, and goes with it', async () => {
  const original = await sharp({ create: { width: 2400, height: 1800, channels: 3, background: 'tan' } })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '40/1 42/1 0/1' } })
    .jpeg()
    .toBuffer();
  const space = await on(jay);
  await expect(guest(addPhoto, token, { ...space, upload: await uploaded(Buffer.from('text')) })).rejects.toThrow(
    'not a photo',
  );
  const id = await guest(addPhoto, token, { ...space, upload: await uploaded(original) });
  const { width, exif } = await sharp(
    Buffer.from(await (await owner(readPhoto, token, id, null)).arrayBuffer()),
  ).metadata();
  expect([width, exif, Boolean((await sharp(original).metadata()).exif)]).toEqual([1600, undefined, true]);
  const other = (await guest(createShortlist, { listingIds: [jay] }, headers)).split('/')[2];
  await expect(guest(readPhoto, other, id, 'small')).rejects.toThrow('no such photo');
  await expect(guest(addNote, { ...space, token: other, note: 'Hi' })).rejects.toThrow();

  const inDays = (days) => new Date(Date.now() + days * 86_400_000);
  await forgetOldShortlists(inDays(SHORTLIST_KEPT_DAYS - 1));
  expect((await spaceOf(jay)).photos).toHaveLength(1);
  await forgetOldShortlists(inDays(SHORTLIST_KEPT_DAYS + 1));
  expect([await roleOf(owner, token), await privateBucket.get(`shortlists/${id}-480.webp`)]).toEqual([null, null]);
});

test('a stage shows only for a lead from the list, and typing an address does not show its owner’s', async () => {
  const form = { ...SENDER, moveTiming: 'ASAP', intendedUse: 'Office', notes: 'Our budget' };
  await confirm(await submitInquiry({ ...form, listingIds: [jay, main] }, headers));
  await backend.sql(`select private.add_step(id, 'tour-booked', 'desk', 'A tour is booked.') from conversations`);
  expect((await read()).spaces.map(stagesText)).toEqual(['', '']);

  const { id } = await guest(sendLead, token, 'inquiries', { ...form, listingIds: [jay] }, headers);
  expect((await read()).spaces.map(stagesText)).toEqual(['Inquired (Ben)', '']);
  await answerForLead({ token: await tenantsToken(id), leadId: id, isTheirs: 'true' });
  expect((await read()).spaces.map(stagesText)).toEqual(['Touring (Ben)', '']);
  expect(JSON.stringify(await read())).not.toMatch(/tenant@|A Tenant|Our budget|\/my\//);
});

/** Gives a day on which the desk has hours. */
async function openDay() {
  const hours = JSON.stringify([1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, from: '09:00', to: '18:00' })));
  await backend.sql(
    `insert into tour_hosts (id, hours) values (private.desk_host(), $1::text::jsonb) on conflict do nothing`,
    [hours],
  );
  return addDays(newYorkDate(new Date()), 3);
}

test.each(['tenant', 'desk'])(
  'a tour that follows the list’s inquiry is on its itinerary, once the %s has vouched',
  async (voucher) => {
    const day = await openDay();
    const form = { ...SENDER, moveTiming: 'ASAP', intendedUse: 'Office', listingIds: [jay] };
    const { id } = await guest(sendLead, token, 'inquiries', form, headers);
    await backend.sql('select private.decide_lead($1, $2)', [id, voucher]);
    const tenant = await tenantOfToken(await tenantsToken(id));
    const [{ conversationId }] = await backend.sql('select id as "conversationId" from conversations');
    await bookTour(tenant, { conversationId, startsAt: `${day}T10:00` });
    const none = { SecondDay: '', SecondTime: '', ThirdDay: '', ThirdTime: '' };
    await askForTour(tenant, { conversationId, ...none, FirstDay: day, FirstTime: '16:00' });
    expect(comingTours(await read(), new Date())).toMatchObject([{ state: 'booked', name: 'Ben' }]);
  },
);

test('the team releases a held day, and its mailed link then books nothing', async () => {
  const day = await openDay();
  const stops = [jay, west].map((listingId, index) => ({ listingId, startsAt: `${day}T${15 + 3 * index}:00:00.000Z` }));
  const hold = () => guest(sendLead, token, 'tours/holds', { ...SENDER, stops }, headers);
  const idsOf = async (wanted) =>
    (await read()).tours.flatMap(({ id, state }) => (state === wanted ? id : [])).join(' ');
  const first = await hold();
  const tourIds = await idsOf('held');
  const other = (await guest(createShortlist, { listingIds: [jay] }, headers)).split('/')[2];
  await owner(setLink, { token, link: 'viewer', isOn: 'on' });
  await expect(guest(releaseHolds, { token: other, tourIds })).rejects.toThrow('no longer on this shortlist');
  await expect(guest(releaseHolds, { token: (await links()).viewer, tourIds })).rejects.toThrow('read-only');

  for (const browser of [owner, guest]) await browser(releaseHolds, { token, tourIds });
  const second = await hold();
  await confirm(first.id);
  expect([await idsOf('cancelled'), await idsOf('booked')]).toEqual([tourIds, '']);

  const stale = await idsOf('held');
  await answerForLead({ token: await tenantsToken(second.id), leadId: second.id, isTheirs: 'true' });
  await expect(owner(releaseHolds, { token, tourIds: stale })).rejects.toThrow('booked meanwhile');
  expect(await idsOf('booked')).toBe(stale);
});

test('a planned day is booked whole or not at all, and its itinerary follows a move and a cancellation', async () => {
  const day = await openDay();
  await owner(addSpaces, { token, listingIds: [west] });
  const query = new URLSearchParams([
    ['day', day],
    ['from', '12:00'],
    ['until', '17:00'],
    ...(await read()).spaces.map(({ id }) => ['space', id]),
  ]);
  const planned = async () => (await readDayPlan(await read(), query, new Date())).plan.toBook;
  const itinerary = async () => byDay(comingTours(await read(), new Date())).flatMap(({ stops }) => stops);
  const book = (stops) => guest(sendLead, token, 'tours/holds', { ...SENDER, stops }, headers);

  const stale = await planned();
  await holdTours(
    { ...SENDER, email: 'rival@example.com', stops: stale.slice(-1) },
    new Headers({ 'x-forwarded-for': '192.0.2.1' }),
  );
  await expect(book(stale)).rejects.toThrow('no longer free');
  expect(await itinerary()).toEqual([]);

  const fresh = await planned();
  const { id } = await book(fresh);
  expect((await itinerary()).map(({ state }) => state)).toEqual(['held', 'held', 'held']);
  await confirm(id);
  const booked = await itinerary();
  expect(booked.map(({ listing, state, way }) => [listing.id, state, (way?.spare ?? 0) >= 0])).toEqual(
    fresh.map(({ listingId }) => [listingId, 'booked', true]),
  );

  const before = await stampOf({ list });
  const [first, second] = await backend.sql('select * from tours where inquiry_id = $1 order by starts_at', [id]);
  const byDesk = ({ conversation_id, sequence }) => ({
    conversation: conversation_id,
    seen: sequence,
    by_side: 'desk',
    sender: admin.id,
  });
  await resultOf(serviceClient().rpc('book_tour', { ...byDesk(first), moved: first.id, wanted: `${day}T19:00` }));
  await resultOf(serviceClient().rpc('cancel_tour', { ...byDesk(second), tour_id: second.id }));
  expect((await itinerary()).map(({ key, number }) => [key, number])).toEqual([
    [second.id, 0],
    [booked[2].key, 1],
    [first.id, 2],
  ]);
  expect(await stampOf({ list })).not.toBe(before);

  query.set('until', '11:00');
  expect(await readDayPlan(await read(), query, new Date())).toMatchObject({
    plan: null,
    problems: [{ field: 'until' }],
  });
});
