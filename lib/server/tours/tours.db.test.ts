import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import pg from 'pg';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { clockIn } from '#lib/domain/tours/wording';
import { handAllConversations, handConversation } from '#lib/server/conversations/hand-over';
import { noteOpenedLink } from '#lib/server/conversations/manage-links';
import { partyOf } from '#lib/server/conversations/party';
import { readLandlordThread, readTenantPage } from '#lib/server/conversations/read-conversations';
import { leadLinkPath, tenantOfToken } from '#lib/server/conversations/tenant-links';
import { submitTourRequest } from '#lib/server/inquiries/submit-inquiry';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { SCHEDULES } from '#lib/server/jobs/schedules';
import { newLandlord, newMember } from '#lib/server/landlords/fixtures/index';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { hasPostgres } from '../../../supabase/tests/postgres';
import { askForTour, bookTour, cancelTour } from './book-tour';
import { feedUrlOf, readFeed } from './feeds';
import { readFreeTimes } from './free-times';
import { holdTours } from './hold-tours';
import { runHostCommand } from './host-commands';
import { readHostScreen } from './host-screen';
import { readAgenda, readConversationTour, readLeadTours, readRequests, readTenantTours } from './read-tours';

const backend = testBackend();
const [TENANT, DESK] = ['tenant@example.com', 'leasing@example.com'];
const DAY = addDays(newYorkDate(new Date()), 7);
const sheet = (status = 'Available') =>
  `Address,Area,Rent,Size,Status\n20 Jay St #210,DUMBO,4500,1000,${status}\n20 Jay St #310,DUMBO,4700,1000,Available\n45 Main St #500,DUMBO,5000,1100,Available`;
let admin, owner, smtp, jay, upstairs, main, west, offset;

const one = async (query, parameters = []) => (await backend.sql(query, parameters))[0];
const at = (clock) => new Date(Date.parse(`${DAY}T${clock}Z`) + offset).toISOString();
const from = (address = randomUUID(), more = {}) => new Headers({ 'x-forwarded-for': address, ...more });
const person = (email) => ({ name: 'A "Tenant"; Inc', email, phone: '212-555-0100', consent: true });
const tend = () => SCHEDULES.tours(new Date());
const run = (host, intent, fields) => runHostCommand(host, { intent, ...fields });
const stateOf = async ({ id }) => (await readLeadTours(id)).map(({ state }) => state).join();
const lapse = () => backend.sql(`update tours set held_until = now() where state = 'held'`);

async function free(listing) {
  const [times] = await readFreeTimes([listing], { from: DAY, days: 1 });
  return times.slots.map(({ startsAt }) => clockIn(startsAt).slice(11));
}

function setHours(host, more = {}) {
  const week = [1, 2, 3, 4, 5, 6, 7].flatMap((day) => [
    [`from-${day}-0`, '10:00'],
    [`to-${day}-0`, '13:00'],
  ]);
  const rules = { version: 0, minutes: 30, noticeHours: 4, travelMinutes: 30 };
  return run(host, 'hours', { ...Object.fromEntries(week), ...rules, ...more });
}

async function withLink(id) {
  const token = (await leadLinkPath(id)).slice('/my/'.length);
  const { conversationId } = await one('select (private.conversations_of_lead($1))[1] as "conversationId"', [id]);
  return { id, token, conversationId, tenant: await tenantOfToken(token) };
}

async function hold(stops, email = TENANT, headers = from()) {
  const form = { ...person(email), stops: stops.map(([listingId, clock]) => ({ listingId, startsAt: at(clock) })) };
  return withLink((await holdTours(form, headers)).id);
}

async function book(listing, clock, email = TENANT) {
  const lead = await hold([[listing, clock]], email);
  await noteOpenedLink(lead);
  return lead;
}

const ask = async (listingId, email = TENANT) =>
  withLink(await submitTourRequest({ ...person(email), listingId, tourTimes: [`${DAY}T16:00`] }, from()));

async function shown({ tenant, conversationId }) {
  const { tour } = await readConversationTour(tenant, conversationId);
  return { conversationId, tourId: tour.id, version: tour.sequence, tour };
}

async function mailTo(address) {
  await sendQueuedMail();
  return smtp.inbox.filter(({ recipients }) => recipients.includes(address));
}

const eventsIn = (text) => new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');

async function invitations(address) {
  return (await mailTo(address)).flatMap(({ attachments }) =>
    attachments.slice(0, 1).map(({ content }) => {
      const [event] = eventsIn(content.toString());
      const { uid, sequence, startDate, summary } = new ICAL.Event(event);
      const method = event.parent.getFirstPropertyValue('method');
      return { method, uid, sequence, summary, start: startDate.toJSDate().toISOString() };
    }),
  );
}
const methods = async (address) => (await invitations(address)).map(({ method, sequence }) => `${method} ${sequence}`);

beforeAll(async () => {
  const port = await freePort();
  smtp = await startSmtp(port);
  process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  await importCsv(sheet());
  await importCsv('Address,Area,Rent,Size\n67 West St #601,Greenpoint,3300,800', { source: 'west' });
  [jay, upstairs, main, west] = (await backend.sql('select id from listings order by unit')).map(({ id }) => id);
  admin = await newAdmin();
  owner = await newLandlord({ name: 'Jay Lofts', sources: ['sheet'] });
  offset = Date.parse(`${DAY}T12:00Z`) - Date.parse(`${clockIn(`${DAY}T12:00Z`)}Z`);
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  for (const table of ['inquiries', 'jobs', 'rate_limits', 'tour_hosts']) await backend.sql(`delete from ${table}`);
  await handAllConversations(admin, { landlordId: owner.landlord.id, isHanded: 'true' });
  await Promise.all([setHours(owner), setHours(admin)]);
  smtp.inbox.length = 0;
});

test('free times follow the hours, the notice, days off and travel between buildings', async () => {
  expect(await free(jay)).toEqual(['10:00', '10:30', '11:00', '11:30', '12:00', '12:30']);
  await book(jay, '11:00');
  expect(await free(upstairs)).toEqual(['10:00', '10:30', '11:30', '12:00', '12:30']);
  expect(await free(main)).toEqual(['10:00', '12:00', '12:30']);
  expect(await free(west)).toHaveLength(6);
  await expect(hold([[main, '11:30']])).rejects.toThrow('no longer free at 45 Main St');

  expect((await run(owner, 'days-off', { first: DAY, isOff: 'true' })).done).toMatch('outside your hours: 1 tour');
  expect(await free(main)).toEqual([]);
  await run(owner, 'days-off', { first: DAY, isOff: 'false' });
  await expect(setHours(owner)).rejects.toThrow('Someone else');
  await setHours(owner, { version: 1, noticeHours: 72, travelMinutes: 0 });
  expect(await free(main)).toHaveLength(5);
  const [{ slots }] = await readFreeTimes([main]);
  expect(Date.parse(slots[0].startsAt) - Date.now()).toBeGreaterThan(71.9 * 3_600_000);
});

test('ten o’clock stays ten o’clock across both clock changes', async () => {
  const spans = await backend.sql(`
    select to_char(lower(span) at time zone 'UTC', 'HH24') as hour
    from unnest('{2027-03-13,2027-03-14,2027-11-06,2027-11-07}'::date[]) as day, tour_hosts as host, private.open_spans(host, day) as span
    where landlord_id is null order by day`);
  expect(spans.map(({ hour }) => hour)).toEqual(['15', '14', '14', '15']);
});

test('a held time reaches no landlord, and the link books it; each change updates one event', async () => {
  const lead = await hold([[jay, '10:00']]);
  expect(await free(jay)).not.toContain('10:00');
  expect((await mailTo(TENANT)).map(({ subject }) => subject)).toEqual(['Confirm your tour of 20 Jay St, Unit 210']);
  expect(await mailTo(owner.email)).toEqual([]);
  expect(await readHostScreen(owner, '')).toMatchObject({ agenda: { tours: [] }, requests: [] });

  await noteOpenedLink(lead);
  expect(await readLandlordThread(owner, lead.conversationId)).toMatchObject({ stage: 'touring', waitingSince: null });
  await sendQueuedMail();
  expect(await backend.sql(`select id from jobs where key like 'new-messages%'`)).toEqual([]);
  const first = await shown(lead);
  await bookTour(lead.tenant, { ...first, startsAt: at('12:00') });
  await bookTour(lead.tenant, { ...first, startsAt: at('12:00') });
  await expect(cancelTour(partyOf(owner), first)).rejects.toThrow('changed meanwhile');
  await sendQueuedMail();
  await run(owner, 'cancel', await shown(lead));

  for (const address of [TENANT, owner.email])
    expect(await invitations(address)).toMatchObject([
      { uid: first.tourId, method: 'REQUEST', sequence: 0, start: at('10:00') },
      { uid: first.tourId, method: 'REQUEST', sequence: 1, start: at('12:00') },
      { uid: first.tourId, method: 'CANCEL', sequence: 2, start: at('12:00') },
    ]);
  expect((await invitations(owner.email))[0].summary).toBe('Tour of 20 Jay St, Unit 210 with A "Tenant"; Inc');
  expect(await free(jay)).toHaveLength(6);
  const { events } = (await readTenantPage(lead.tenant)).thread;
  expect(events.map(({ kind }) => kind)).toEqual(['inquiry', 'tour-booked', 'tour-moved', 'tour-cancelled']);
});

test('a hold lapses, and its link then books every time or none', async () => {
  const day = await hold([
    [jay, '10:00'],
    [west, '12:00'],
  ]);
  const late = await hold([[upstairs, '11:00']], 'late@example.com');
  await lapse();
  await book(west, '12:00', 'quick@example.com');
  await Promise.all([day, late].map(noteOpenedLink));
  expect([await stateOf(day), await stateOf(late)]).toEqual(['lapsed,lapsed', 'booked']);
  expect(await readTenantTours(day.tenant.id)).toHaveLength(2);

  const clash = [
    [west, '10:00'],
    [jay, '11:00'],
  ];
  await expect(hold(clash, 'none@example.com')).rejects.toThrow('20 Jay St');
  expect(await backend.sql(`select id from inquiries where email like 'none%'`)).toEqual([]);
  expect(await free(west)).toContain('10:00');
});

test.each([true, false])('a day that has lost a space books none, and says why (swept: %s)', async (isSwept) => {
  const day = await hold([
    [west, '10:00'],
    [jay, '12:00'],
  ]);
  await backend.sql(`update listings set status = 'leased' where id = $1`, [jay]);
  if (isSwept) await tend();
  await noteOpenedLink(day);
  await backend.sql(`update listings set status = 'available' where id = $1`, [jay]);
  const [first] = await readTenantTours(day.tenant.id);
  expect(first).toMatchObject({ listingId: west, state: 'lapsed' });
  expect(first.endedBecause).toMatch(/together or not at all.*20 Jay St/);
  expect(await free(west)).toHaveLength(6);
  expect(await invitations(TENANT)).toEqual([]);
});

test('a retry holds nothing more, a changed mind frees the first choice, and a stranger cannot fill the week', async () => {
  const keyed = from('10.0.0.1', { 'idempotency-key': 'k' });
  const first = await hold([[jay, '10:00']], TENANT, keyed);
  expect((await hold([[jay, '10:00']], TENANT, keyed)).id).toBe(first.id);
  await hold([[jay, '10:30']], TENANT, from('10.0.0.1'));
  expect(await free(jay)).toEqual(['10:00', '11:00', '11:30', '12:00', '12:30']);

  const [{ slots }] = await readFreeTimes([jay], { from: addDays(DAY, 1) });
  const grab = ({ startsAt }, n) =>
    holdTours({ ...person(`s${n}@example.com`), stops: [{ listingId: jay, startsAt }] }, from('10.0.0.2'));
  const tries = await Promise.allSettled(slots.slice(0, 11).map(grab));
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(8);
});

test('a second booking of a space replaces the first, but a stranger who types the address changes nothing', async () => {
  const first = await book(jay, '10:00');
  const second = await hold([[jay, '12:00']]);
  await noteOpenedLink(second);
  expect([await stateOf(first), await stateOf(second)]).toEqual(['booked', 'held']);
  await backend.sql('select answer_for_lead($1, $2, true)', [first.tenant.id, second.id]);
  expect([await stateOf(first), await stateOf(second)]).toEqual(['cancelled', 'booked']);
});

test('a request books nothing, and its host books one of the times', async () => {
  const lead = await ask(jay);
  expect(await readRequests(owner)).toEqual([]);
  await expect(bookTour(lead.tenant, { ...lead, startsAt: at('10:00') })).rejects.toThrow('First confirm');
  await noteOpenedLink(lead);
  const [request] = await readRequests(owner);
  await run(owner, 'book', { ...request, startsAt: request.times[0] });
  expect(await invitations(TENANT)).toMatchObject([{ start: at('16:00') }]);
  expect(await readRequests(owner)).toEqual([]);

  const none = { SecondDay: '', SecondTime: '', ThirdDay: '', ThirdTime: '' };
  await askForTour(lead.tenant, { ...lead, ...none, FirstDay: DAY, FirstTime: '17:00' });
  expect(await readRequests(owner)).toMatchObject([{ times: [`${DAY}T17:00`], moves: { startsAt: at('16:00') } }]);

  const other = await ask(upstairs, 'other@example.com');
  await noteOpenedLink(other);
  await expect(run(owner, 'book', { ...other, startsAt: `${DAY}T16:15` })).rejects.toThrow('overlaps');
  await expect(cancelTour(other.tenant, await shown(lead))).rejects.toThrow('no longer here');
  const rival = await newLandlord({ name: 'Rival Works' });
  await expect(run(rival, 'cancel', await shown(lead))).rejects.toThrow('no longer here');
  expect(await readConversationTour(partyOf(rival), lead.conversationId)).toBeNull();
});

test('an open house takes its parties and the host’s time, and calling it off cancels them', async () => {
  const house = { listingId: jay, day: DAY, from: '10:00', to: '12:00', parties: 2 };
  await expect(run(admin, 'open-house', house)).rejects.toThrow('not yours');
  await run(owner, 'open-house', house);
  expect(await free(upstairs)).toEqual(['12:00', '12:30']);
  await book(jay, '10:00');
  await book(jay, '10:00', 'second@example.com');
  await expect(hold([[jay, '10:00']], 'third@example.com')).rejects.toThrow('no longer free');

  const [{ id: openHouseId }] = (await readAgenda(owner.landlord.id)).openHouses;
  await sendQueuedMail();
  expect((await run(owner, 'call-off', { openHouseId })).done).toMatch('2 bookings');
  expect(await methods(TENANT)).toEqual(['REQUEST 0', 'CANCEL 1']);
});

test('the table itself refuses an overlap', async () => {
  await book(jay, '10:00');
  const copy = `insert into tours (conversation_id, host_id, space, brand, listing_id, building_id, starts_at, ends_at, state, seat)
    select conversation_id, host_id, space, brand, listing_id, building_id, starts_at + interval '29 minutes', ends_at + interval '1 hour', 'booked', 1 from tours`;
  await expect(backend.sql(copy)).rejects.toThrow('tours_never_overlap');
});

test('one reminder goes to each side', async () => {
  await book(jay, '10:00');
  await tend();
  expect(await one(`select starts_at - remind_at = interval '24 hours' as is_due from tours`)).toEqual({
    is_due: true,
  });
  await backend.sql('update tours set remind_at = now()');
  await Promise.all([tend(), tend()]);
  await tend();
  for (const address of [TENANT, owner.email])
    expect((await mailTo(address)).filter(({ subject }) => subject.startsWith('Reminder'))).toHaveLength(1);
});

test('an import that leases a space cancels its tours, once it is shown', async () => {
  const [gone, kept] = [await book(jay, '10:00'), await book(upstairs, '11:00', 'other@example.com')];
  await backend.sql(`do $$ declare opened uuid; begin
    insert into editions (run_id, run_revision, batch_rows, changed_count) select id, 0, 1, 1 from import_runs limit 1 returning id into opened;
    perform set_config('catalogue.edition', opened::text, true);
    update listings set status = 'leased' where id = '${jay}';
    perform set_config('catalogue.edition', '', true);
    perform tend_tours();
    perform set_config('catalogue.edition', opened::text, true);
    update listings set status = 'available' where id = '${jay}';
    perform private.close_edition();
  end $$`);
  expect(await stateOf(gone)).toBe('booked');

  await importCsv(sheet('Leased'));
  expect([await stateOf(gone), await stateOf(kept)]).toEqual(['cancelled', 'booked']);
  expect((await mailTo(TENANT)).at(-1).text).toMatch('The space has been leased.');
  expect(await readFreeTimes([jay])).toEqual([]);
  await importCsv(sheet());
});

test.each([`status = 'leased'`, `publication = 'withdrawn'`])(
  '%s cancels at once, and no reminder that waited goes',
  async (change) => {
    const lead = await book(jay, '10:00');
    await sendQueuedMail();
    await backend.sql('update tours set remind_at = now()');
    await tend();
    const [off, on] = [change, `status = 'available', publication = 'published'`].map(
      (set) => `update listings set ${set} where id = '${jay}'`,
    );
    await backend.sql(`do $$ begin ${off}; ${on}; end $$`);
    expect(await stateOf(lead)).toBe('booked');

    await backend.sql(off);
    try {
      expect(await stateOf(lead)).toBe('cancelled');
      await expect(bookTour(lead.tenant, { ...lead, startsAt: at('11:00') })).rejects.toThrow(
        'no longer on the market',
      );
      expect((await mailTo(TENANT)).map(({ subject }) => subject.split(':')[0])).toEqual(['Booked', 'Cancelled']);
    } finally {
      await backend.sql(on);
    }
  },
);

test('a reminder that waits is dropped once its lead is spam', async () => {
  await book(jay, '10:00');
  await sendQueuedMail();
  await backend.sql('update tours set remind_at = now()');
  await tend();
  await backend.sql(`update inquiries set status = 'spam'`);
  expect((await mailTo(owner.email)).map(({ subject }) => subject.split(':')[0])).toEqual(['Booked']);
});

test('releasing a held time frees its whole day, but never cancels what has been booked since', async () => {
  const day = await hold([
    [jay, '10:00'],
    [west, '12:00'],
  ]);
  await cancelTour(day.tenant, { ...(await shown(day)), isHold: 'true' });
  await noteOpenedLink(day);
  expect([await stateOf(day), (await free(jay)).length, (await free(west)).length]).toEqual([
    'cancelled,cancelled',
    6,
    6,
  ]);
  expect(await invitations(TENANT)).toEqual([]);

  const other = await hold([[jay, '10:00']], 'other@example.com');
  const stale = await shown(other);
  await noteOpenedLink(other);
  await expect(run(admin, 'cancel', { ...stale, isHold: 'true' })).rejects.toThrow('changed meanwhile');
});

test('a tour passes to the desk with its conversation, unless the desk is busy then', async () => {
  const [passed, clashing] = [await book(jay, '10:00'), await book(upstairs, '12:00', 'other@example.com')];
  await book(west, '12:00', 'west@example.com');
  await sendQueuedMail();
  for (const { conversationId } of [passed, clashing]) await handConversation(admin, { conversationId });
  expect((await readAgenda(owner.landlord.id)).tours).toEqual([]);
  await tend();
  expect((await shown(passed)).tour).toMatchObject({ state: 'booked', hostName: null });
  expect(await stateOf(clashing)).toBe('cancelled');
  expect(await methods(owner.email)).toEqual(['REQUEST 0', 'REQUEST 0', 'CANCEL 1', 'CANCEL 1']);
  expect(await methods(DESK)).toEqual(['REQUEST 0', 'REQUEST 1']);
});

test('the desk books a held time for a tenant who rang, and a closed landlord’s tour becomes its own', async () => {
  const held = await hold([[west, '10:00']]);
  await run(admin, 'book', { ...held, startsAt: at('10:00') });
  expect((await shown(held)).tour).toMatchObject({ state: 'booked', hostName: null });

  const closing = await newLandlord({ name: 'West Works', sources: ['west'] });
  await handAllConversations(admin, { landlordId: closing.landlord.id, isHanded: 'true' });
  await setHours(closing);
  const lead = await book(west, '12:00', 'other@example.com');
  expect([(await shown(held)).tour.hostName, (await shown(lead)).tour.hostName]).toEqual([null, 'West Works']);
  await backend.sql('select close_landlord($1)', [closing.landlord.id]);
  await tend();
  expect((await readAgenda(undefined)).tours.map(({ startsAt }) => startsAt)).toEqual([at('10:00'), at('12:00')]);
});

test('sample hours are offered for no real space', async () => {
  await backend.sql('delete from tour_hosts');
  await backend.sql('select add_sample_tour_hours()');
  const slots = async () => (await readFreeTimes([west]))[0].slots.length;
  expect(await slots()).toBe(0);
  await backend.sql('update listings set is_sample = true where id = $1', [west]);
  expect(await slots()).toBeGreaterThan(500);
  await backend.sql('update listings set is_sample = false where id = $1', [west]);
});

test.each([`update inquiries set status = 'spam'`, 'delete from inquiries'])('%s cancels the tour', async (change) => {
  await book(jay, '10:00');
  await sendQueuedMail();
  await backend.sql(change);
  await tend();
  for (const address of [TENANT, owner.email]) expect(await methods(address)).toEqual(['REQUEST 0', 'CANCEL 1']);
  await tend();
  expect(await backend.sql(`select id from jobs where key like 'tour%' and payload::text like '%@%'`)).toEqual([]);
  expect(await free(jay)).toHaveLength(6);
});

test('a feed has its host’s tours alone, and ends when it is replaced or its member is removed', async () => {
  const { tourId } = await shown(await book(jay, '10:00'));
  await book(west, '10:00', 'west@example.com');
  const member = await newMember(owner.landlord.id);
  async function newFeed(host) {
    await run(host, 'feed', { isWanted: 'true' });
    return new URL(await feedUrlOf(host)).searchParams.get('token');
  }
  const [old, token] = [await newFeed(member), await newFeed(member)];
  expect(eventsIn(await readFeed(token)).map((event) => event.getFirstPropertyValue('uid'))).toEqual([tourId]);
  expect(await readFeed(await newFeed(admin))).toMatch('67 West St');
  await expect(readFeed(old)).rejects.toThrow('no longer works');
  await backend.sql('select remove_member($1, $2)', [owner.landlord.id, member.email]);
  await expect(readFeed(token)).rejects.toThrow('no longer works');
});

(hasPostgres ? test : test.skip)('16 connections take one slot once, and never overfill an open house', async () => {
  await run(owner, 'open-house', { listingId: jay, day: DAY, from: '15:00', to: '17:00', parties: 3 });
  const leads = await Promise.all(Array.from({ length: 16 }, (_, n) => ask(jay, `t${n}@example.com`)));
  await Promise.all(leads.map(noteOpenedLink));
  const clients = leads.map(() => new pg.Client(backend.databaseUrl));
  await Promise.all(clients.map((client) => client.connect()));
  async function race(choose) {
    const tries = await Promise.allSettled(
      clients.map((client, n) => {
        const [{ conversationId, tenant }, clock] = choose(n);
        return client.query(`select public.book_tour($1, $2, 'tenant', $3)`, [conversationId, at(clock), tenant.id]);
      }),
    );
    expect(new Set(tries.flatMap(({ reason }) => reason?.code ?? []))).toEqual(new Set(['PT409']));
    return (await backend.sql(`delete from tours returning state`)).length;
  }
  try {
    expect(await race((n) => [leads[n], '10:00'])).toBe(1);
    expect(await race((n) => [leads[n], '15:00'])).toBe(3);
    // One tenant's tabs, each with a time of its own choosing.
    expect(await race((n) => [leads[0], `1${n % 3}:00`])).toBe(1);
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
});

// Last, since a restore signs everyone out.
test('after a restore, a change has a higher number than any that calendars have had', async () => {
  const [lead, transfer] = [await book(jay, '10:00'), randomUUID()];
  await backend.sql('select begin_backup($1)', [transfer]);
  for (const clock of ['11:00', '12:00']) await bookTour(lead.tenant, { ...(await shown(lead)), startsAt: at(clock) });
  await backend.sql(`update transfers set kind = 'restore' where id = $1`, [transfer]);
  await backend.sql('select replace_data($1, gen_random_uuid())', [transfer]);
  await backend.sql('delete from transfers');
  await cancelTour(lead.tenant, await shown(lead));
  expect((await methods(TENANT)).at(-1)).toBe('CANCEL 3');
});
