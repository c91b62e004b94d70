import { randomUUID } from 'node:crypto';
import Papa from 'papaparse';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { dice } from '#lib/domain/dice';
import { totalOf } from '#lib/domain/figures/figures';
import { missText } from '#lib/domain/figures/near-misses';
import { dueWeek } from '#lib/domain/figures/weekly-mail';
import { AMENITIES } from '#lib/domain/listings/amenities';
import { FILTER_PARAMS, FILTERS, paramsOf } from '#lib/domain/listings/filters';
import { searchQuery } from '#lib/domain/search/search-url';
import { spacesToken } from '#lib/server/confirmations/contact-links';
import { getContactSpaces } from '#lib/server/confirmations/contact-spaces';
import { runDueJobs, sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { newLandlord, newMember } from '#lib/server/landlords/fixtures/index';
import { databaseFilters, searchListings } from '#lib/server/search/search-listings';
import { recordSearch } from '#lib/server/tracking/record-events';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { emptyCatalogue, importCsv, newAdmin, newStranger, testBackend } from '../../../supabase/tests/backend';
import { findMisses, recentSearches } from './find-misses';
import { findSpaceReport } from './space-report';
import { chooseWeeklyMail, chooseWeeklyMailByLink, weeklyChoiceOfLink } from './weekly-choice';
import { queueWeeklyFigures, sumUpWeek } from './weekly-job';

const backend = testBackend();
const today = newYorkDate(new Date());
const SHEET = `Address,Area,Rent,Size,Status,Lease Term,Contact Email,Contact Role
20 Jay St #210,DUMBO,4500,1000,Available,2 years,owner@example.com,Owner
20 Jay St #310,DUMBO,,1000,Available,,owner@example.com,Owner`;
let admin, member, rival, smtp, jay, upstairs;

const ids = async () => (await backend.sql('select id from listings order by sheet_order')).map(({ id }) => id);
const give = (source, to) =>
  backend.sql('update sources set landlord_id = $1 where name = $2', [to?.landlord.id, source]);
const totals = async (actor, id = jay, period = 'month') => totalOf((await findSpaceReport(actor, id, period)).steps);
const noonOf = (day) => `${day} 12:00 America/New_York`;
const view = (listing, at = 'now', visits = 1) =>
  backend.sql(
    `insert into listing_views select $1, gen_random_uuid(), $2::text::timestamptz from generate_series(1, $3::int)`,
    [listing, at, visits],
  );
const save = (list, added, removed = []) =>
  backend.sql(`select sync_saved_listings($1, $2::text::uuid[], $3::text::uuid[], 50)`, [
    list,
    `{${added}}`,
    `{${removed}}`,
  ]);
async function ask(listing, kind, status = 'new', at = 'now', verdict = 'tenant') {
  const [{ id }] = await backend.sql(
    `insert into inquiries (kind, name, email, brand, request_hash, listings, status, created_at)
     values ($2, 'A', 'a@example.com', 'lofts', 'h', private.copy_listings(array[$1::uuid]), $3, $4::text::timestamptz) returning id`,
    [listing, kind, status, at],
  );
  await backend.sql(
    `insert into tenant_leads (inquiry_id, tenant_id, verdict) values ($1, private.tenant_of('a@example.com'), $2)`,
    [id, verdict],
  );
  return id;
}
const search = (filters, sessionId = randomUUID()) =>
  recordSearch(
    {
      id: randomUUID(),
      sessionId,
      filters,
      searchQuery: 'my secret plan',
      searchDurationMs: 1,
      resultsCount: 0,
      userClickedProperties: [],
    },
    new Headers(),
  );

beforeAll(async () => {
  const port = await freePort();
  smtp = await startSmtp(port);
  process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  [admin, member, rival] = [await newAdmin(), await newLandlord(), await newLandlord({ name: 'Rival' })];
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  await emptyCatalogue(backend);
  await backend.sql('truncate inquiries, asked_contacts, rate_limits, search_events, weekly_mail_stops cascade');
  await importCsv(SHEET);
  await give('sheet', member);
  [jay, upstairs] = await ids();
  smtp.inbox.length = 0;
});

describe('a space’s figures', () => {
  test('are dated, leave out spam and repeats, and agree with the contact’s page', async () => {
    await view(jay, 'now', 2);
    await view(jay, noonOf(addDays(today, -29)));
    await view(jay, noonOf(addDays(today, -30)));
    await save('one', [jay]);
    await save('one', [], [jay]);
    await save('one', [jay]);
    await save('two', [jay]);
    await save('two', [], [jay]);
    await ask(jay, 'listing');
    await ask(jay, 'tour');
    await ask(jay, 'tour', 'spam');
    await ask(upstairs, 'listing');

    const { steps } = await findSpaceReport(member, jay, 'month');
    expect([steps.length, steps[0].views, steps.at(-1).views]).toEqual([30, 1, 2]);
    expect(totalOf(steps)).toEqual({ views: 3, saves: 2, inquiries: 2, tours: 1 });
    expect((await totals(member, jay, 'quarter')).views).toBe(4);

    await backend.sql('update sources set asks_contacts = true');
    const [contact] = await backend.sql(
      `insert into asked_contacts (email, asked_on) values ('owner@example.com', now()) returning id`,
    );
    const { spaces } = await getContactSpaces(spacesToken(contact.id, new Date()), 1);
    expect(spaces[0]).toMatchObject({ id: jay, views: 3, saves: 2, inquiries: 2 });
  });

  test('count for a landlord only the leads that someone vouched for, or that came before tenants were asked', async () => {
    const unproven = () => ask(jay, 'tour', 'new', 'now', null);
    const [confirmed, forwarded, earlier] = [await unproven(), await unproven(), await unproven(), await unproven()];
    const counts = async () => {
      const [{ mailed }] = await backend.sql(
        `select (week_of_figures($1, $2::text::date, 5, 3) #>> '{week,inquiries}')::int as mailed`,
        [member.landlord.id, today],
      );
      return [(await totals(member)).tours, mailed, (await totals(admin)).tours];
    };
    expect(await counts()).toEqual([0, 0, 4]);

    await backend.sql(`select private.decide_lead($1, 'tenant')`, [confirmed]);
    await backend.sql(`select add_lead_entry($1, '{"kind": "forward", "author": "a", "body": ""}', 1)`, [forwarded]);
    await backend.sql('update tenant_leads set predates_links = true where inquiry_id = $1', [earlier]);
    expect(await counts()).toEqual([3, 3, 4]);
    await backend.sql(`select private.decide_lead($1, 'disowned')`, [earlier]);
    expect(await counts()).toEqual([2, 2, 3]);
  });

  test('are for its landlord and the desk alone', async () => {
    for (const [actor, id] of [
      [rival, jay],
      [await newStranger(), jay],
      [member, randomUUID()],
      [admin, randomUUID()],
      [member, 'odd'],
    ])
      expect(await findSpaceReport(actor, id, 'month')).toBeNull();
    expect(await findSpaceReport(admin, jay, 'month')).toMatchObject({ listing: { id: jay } });
  });

  test('start afresh for a landlord who is given another’s source, but not for one who gets their own back', async () => {
    await view(jay, 'now', 3);
    await search('maxPrice=4000');
    await give('sheet', null);
    await give('sheet', member);
    expect((await totals(member)).views).toBe(3);

    await give('sheet', rival);
    await view(jay);
    expect(await findSpaceReport(rival, jay, 'month')).toMatchObject({
      heldFrom: today,
      steps: [{ views: 1 }],
      misses: { missed: 0 },
    });
    expect((await totals(admin)).views).toBe(4);
    expect(await findSpaceReport(member, jay, 'month')).toBeNull();
  });

  test('pass neither to a landlord who takes the space over, nor back from them', async () => {
    const theirs = (unit) =>
      `Address,Area,Rent,Size,Contact Email,Contact Role\n20 Jay St #${unit},DUMBO,4900,1000,new@example.com,Owner`;
    await view(jay, 'now', 3);
    await importCsv(theirs(210), { source: 'later', confirm: true });
    await give('later', rival);
    await view(jay, 'now', 2);
    expect((await totals(rival)).views).toBe(2);

    await importCsv(theirs(999).replace('1000', '3000'), { source: 'later', confirm: true });
    await view(jay);
    expect((await totals(member)).views).toBe(1);
  });
});

describe('missed searches', () => {
  test('say which limit and how far off, count a visitor once, and hold no typed word', async () => {
    const refining = randomUUID();
    for (const maxPrice of [3000, 4200, 4200]) await search(`maxPrice=${maxPrice}`, refining);
    const others =
      'maxPrice=4400 maxPrice=2000&neighborhood=dumbo maxPrice=4500 minSize=1250 termMonths=12 petFriendly=1 q=zeppelin';
    const notNear = 'maxPrice=4000&minSize=2000 availability=leased minPrice=9000&maxPrice=100';
    for (const filters of `${others} ${notNear}`.split(' ')) await search(filters);

    const { misses } = await findSpaceReport(member, jay, 'month');
    expect(misses).toMatchObject({ visits: 9, matched: 1, missed: 7 });
    expect(misses.reasons.map(missText)).toEqual([
      '3 searches had a budget below your rent; half of them within $300',
      '1 search wanted a larger space, by 250 sq ft',
      '1 search used words that the listing does not have',
      '1 search wanted to bring a pet, and the listing does not say if they may',
      '1 search wanted a shorter lease than your minimum, by 12 months',
    ]);
    expect(JSON.stringify(misses)).not.toMatch(/zeppelin|secret/);
    expect((await findSpaceReport(member, upstairs, 'month')).misses.reasons[0]).toMatchObject({
      label: 'No rent shown',
      searches: 4,
      isUnstated: true,
    });

    await importCsv(SHEET.replace('Available', 'Leased'));
    expect((await findSpaceReport(member, jay, 'month')).misses).toBeNull();
  });

  test('agree with the search itself, for seeded spaces and searches', async () => {
    const { pick, chance, whole, shuffle } = dice(18, 'misses');
    const maybe = (value) => (chance(0.8) ? value : '');
    const amenities = AMENITIES.slice(0, 3);
    const places = [
      ['DUMBO', 40.7033, -73.9881],
      ['SoHo', 40.7233, -74.003],
      ['Greenpoint', 40.7304, -73.9515],
      ['Red Hook', 40.6751, -74.0098],
    ];
    const rows = Array.from({ length: 20 }, (_, index) => {
      const [Area, latitude, longitude] = pick(places);
      return {
        ...{
          Address: `${index + 1} Water St`,
          Area,
          Rent: maybe(whole(30, 60) * 100),
          Size: maybe(whole(8, 14) * 100),
        },
        ...(chance(0.8)
          ? { Latitude: latitude + whole(-30, 30) / 1e4, Longitude: longitude }
          : { Latitude: '', Longitude: '' }),
        Type: pick(['Office', 'Loft', 'Creative Space']),
        Status: pick(['Available', 'Available', 'Coming Soon', 'Pending', `Available ${addDays(today, 40)}`]),
        'Lease Term': maybe(pick(['Month to month', '1 year', '3-5 years'])),
        'Pet Friendly': maybe(pick(['Yes', 'No'])),
        Amenities: amenities.flatMap(({ label }) => (chance(0.6) ? label : [])).join(', '),
        Description: pick(['Skylights', 'Old wood floors']),
      };
    });
    await emptyCatalogue(backend);
    await importCsv(Papa.unparse(rows));
    const wishes = [
      () => ({ q: pick(['skylights', 'wood floors']) }),
      () => ({ borough: pick([['brooklyn'], ['manhattan', 'queens'], ['harlem']]) }),
      () => ({ neighborhood: pick([['dumbo'], ['soho', 'greenpoint']]) }),
      () => ({ notNeighborhood: ['red-hook', 'dumbo'] }),
      () => pick([{ maxPrice: whole(30, 60) * 100 }, { minPrice: 4000, maxPrice: 5000 }]),
      () => pick([{ maxRate: whole(35, 70) }, { minRate: 45.5 }]),
      () => pick([{ minSize: whole(8, 14) * 100 }, { maxSize: 1100 }]),
      () => ({ type: pick(['loft', 'office']) }),
      () => ({ availability: pick(['available', 'coming-soon']) }),
      () => ({ moveIn: addDays(today, whole(0, 80)) }),
      () => ({ termMonths: pick([1, 12, 36]) }),
      () => pick([{ line: ['F'] }, { line: ['G', 'C'], maxWalk: whole(3, 9) }, { maxWalk: whole(2, 8) }]),
      () => ({
        amenities: shuffle(amenities)
          .slice(0, whole(1, 2))
          .map(({ slug }) => slug),
      }),
      () => ({ petFriendly: true }),
      () =>
        pick([
          { use: 'woodshop', minCeiling: 12 },
          { minAmps: 100, minFloorLoad: 100, stepFree: true },
        ]),
      () => ({ private: true, noSublet: true, included: ['heat'] }),
    ];
    const asked = Array.from({ length: 100 }, () =>
      Object.assign(
        {},
        ...shuffle(wishes)
          .slice(0, whole(1, 3))
          .map((wish) => wish()),
      ),
    );
    expect([...new Set(asked.flatMap(Object.keys))].sort()).toEqual(FILTER_PARAMS.toSorted());

    // A near miss is a space that the search does not find, but does once one limit is taken away.
    async function found(filters) {
      const query = 'select id from private.matching_listings($1::text::jsonb)';
      return (await backend.sql(query, [JSON.stringify({ ...databaseFilters(filters), notLeased: true })])).map(
        ({ id }) => id,
      );
    }
    const eased = (filters) =>
      FILTERS.flatMap((filter) => {
        const params = paramsOf(filter).filter((name) => name in filters);
        if (params[0] === 'amenities' && filters.amenities.length > 1)
          return filters.amenities.map((slug) => ({
            ...filters,
            amenities: filters.amenities.filter((other) => other !== slug),
          }));
        return params.length > 0
          ? Object.fromEntries(Object.entries(filters).filter(([name]) => !params.includes(name)))
          : [];
      });
    const truth = [];
    for (const [index, filters] of asked.entries()) {
      // Visits are numbered in the order of their ids.
      await search(searchQuery(filters), `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`);
      truth.push({ matches: await found(filters), nearly: (await Promise.all(eased(filters).map(found))).flat() });
    }

    const { searches } = await recentSearches(addDays(today, -1), addDays(today, 1));
    const labels = new Set();
    for (const listing of (await searchListings({})).listings) {
      const { id } = listing;
      const kindOf = ({ matches, nearly }) =>
        matches.includes(id) ? 'matched' : nearly.includes(id) ? 'missed' : 'far';
      for (const kind of ['matched', 'missed', 'far']) {
        const some = searches.filter(({ visit }) => kindOf(truth[visit - 1]) === kind);
        const visits = truth.filter((each) => kindOf(each) === kind).length;
        const misses = await findMisses(listing, some, null);
        for (const { label } of misses.reasons) labels.add(label);
        expect(misses).toMatchObject({
          visits,
          matched: kind === 'matched' ? visits : 0,
          missed: kind === 'missed' ? visits : 0,
        });
      }
    }
    expect(labels.size).toBeGreaterThan(20);
  });
});

describe('the weekly mail', () => {
  const monday = dueWeek(new Date());
  const midweek = noonOf(addDays(monday, 2));
  beforeAll(() => backend.sql(`update landlords set created_at = now() - interval '30 days'`));

  test('goes once to each member, however often and by whomever it is tried', async () => {
    const colleague = await newMember(member.landlord.id);
    await view(jay, midweek, 3);
    await view(jay, noonOf(addDays(monday, -1)));
    await view(jay, noonOf(addDays(monday, 7)));
    await ask(jay, 'tour', 'new', midweek);
    await search('maxPrice=4200');
    await backend.sql('update search_events set searched_at = $1::text::timestamptz', [midweek]);

    await Promise.all([queueWeeklyFigures(new Date()), queueWeeklyFigures(new Date())]);
    await Promise.all([runDueJobs(), runDueJobs()]);
    await sendQueuedMail();
    await Promise.all([queueWeeklyFigures(new Date()), sumUpWeek(member.landlord.id, monday)]);
    await runDueJobs();

    expect(smtp.inbox.flatMap(({ recipients }) => recipients).sort()).toEqual([member.email, colleague.email].sort());
    const { subject, text, headers } = smtp.inbox.find(({ recipients }) => recipients.includes(colleague.email));
    expect(subject).toMatch(/: 3 views and 1 inquiry$/);
    expect(text).toContain('Views: 3 (1 the week before)');
    expect(text).toContain('Near miss: 1 search had a budget below your rent, by $300.');
    expect(text).toContain(`/landlord/spaces/${upstairs}/figures`);
    expect(headers.get('list')).toHaveProperty('unsubscribe-post');

    const [, token] = /stop\?token=(\S+)/.exec(text);
    await chooseWeeklyMailByLink(token, true);
    await chooseWeeklyMailByLink(token, true);
    expect(await weeklyChoiceOfLink(token)).toEqual({ isStopped: true });
    await expect(chooseWeeklyMailByLink(`x${token}`, false)).rejects.toMatchObject({ status: 403 });
    await backend.sql('delete from landlord_members where user_id = $1', [colleague.id]);
    expect(await weeklyChoiceOfLink(token)).toBeNull();
  });

  test('is not sent with nothing to say, to one who stops it or leaves while it waits, or a week late', async () => {
    const queued = () => backend.sql(`select from jobs where kind = 'mail'`);
    await sumUpWeek(member.landlord.id, monday);
    expect(await queued()).toHaveLength(0);

    const leaver = await newMember(member.landlord.id);
    await view(jay, midweek);
    await sumUpWeek(member.landlord.id, monday);
    await chooseWeeklyMail(member.id, true);
    await backend.sql('delete from landlord_members where user_id = $1', [leaver.id]);
    await sendQueuedMail();

    await chooseWeeklyMail(member.id, false);
    await view(jay, noonOf(addDays(monday, -3)));
    await sumUpWeek(member.landlord.id, addDays(monday, -7));
    await sendQueuedMail();
    expect([(await queued()).length, smtp.inbox]).toEqual([3, []]);
  });
});
