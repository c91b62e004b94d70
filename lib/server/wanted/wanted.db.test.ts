import { randomUUID } from 'node:crypto';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { titleOf } from '#lib/domain/listings/wording';
import { withDefaults } from '#lib/domain/site/site-settings';
import { gapText } from '#lib/domain/wanted/gap';
import { MAX_LIVE_POSTS, OFFER_LIMITS, OFFER_MAIL_MINUTES } from '#lib/domain/wanted/limits';
import { unmetRows } from '#lib/domain/wanted/unmet-demand';
import { requestLink } from '#lib/server/conversations/manage-links';
import { tenantOfToken } from '#lib/server/conversations/tenant-links';
import { newLandlord, newMember } from '#lib/server/landlords/fixtures/index';
import { composeMail } from '#lib/server/mail/compose-mail';
import { recordSearch } from '#lib/server/tracking/record-events';
import { importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { answerAsTenant } from './answer-as-tenant';
import { forgetOldPosts } from './forget-old-posts';
import { matchPosts, queueMatching } from './match-job';
import { moderate } from './moderate';
import { readBoard, readDeskPosts, readTenantPosts, readUnmetDemand } from './queries';
import { requestPost } from './request-post';
import { workBoard } from './work-board';

const backend = testBackend();
const TENANT = 'zelda@tenant.test';
const DUMBO = 'neighborhood=dumbo&maxPrice=4000';
const today = newYorkDate(new Date());
const headers = new Headers({ 'x-forwarded-for': '203.0.113.1' });
let admin, canal, reviewed, ids;

const HEADINGS = 'Address,Unit,Area,Rent,Size,Status,Available Date,Lease Term,Amenities';
beforeAll(async () => {
  const canals = [
    '20 Jay St,A,DUMBO,4300,1000,Available,,2 years,Freight elevator',
    `20 Jay St,B,DUMBO,3900,800,Coming Soon,${addDays(today, 50)},,`,
    '20 Jay St,C,DUMBO,5001,1000,Available,,,',
    '20 Jay St,D,DUMBO,3000,1000,Leased,,,',
    '20 Jay St,E,DUMBO,4400,700,Available,,,',
    '20 Jay St,F,DUMBO,4500,700,Available,,,',
  ];
  await importCsv([HEADINGS, ...canals].join('\n'), { source: 'canal' });
  await importCsv(`${HEADINGS}\n45 Main St,R,DUMBO,4100,1000,Available,,,`, { source: 'reviewed' });
  const afar = Array.from(
    { length: OFFER_LIMITS.unanswered },
    (_, n) => `30-30 Astoria Blvd,${n + 100},Astoria,900,300,Available,,,`,
  );
  await importCsv([HEADINGS, '55 Washington St,K,DUMBO,4200,1000,Available,,,', ...afar].join('\n'), {
    source: 'desk',
  });
  admin = await newAdmin();
  canal = await newLandlord({ isReviewed: false, sources: ['canal'] });
  reviewed = await newLandlord({ name: 'New Hand', sources: ['reviewed'] });
  ids = Object.fromEntries((await backend.sql('select unit, id from listings')).map(({ unit, id }) => [unit, id]));
});
beforeEach(async () => {
  for (const table of ['inquiries', 'tenants', 'jobs', 'rate_limits', 'handed_landlords'])
    await backend.sql(`delete from ${table}`);
  await change('A', `status = 'available', publication = 'published', monthly_rent = 4300`);
});

const change = (unit, values) =>
  backend.sql(`update listings set ${values}, updated_at = now() where unit = $1`, [unit]);
const countOf = async (table) => (await backend.sql(`select count(*)::int from ${table}`))[0].count;

/** The mails of a template that are waiting, which then count as sent. */
async function mails(template) {
  const jobs = await backend.sql(
    `update jobs set state = 'done', attempts = 1, finished_at = now() where payload ->> 'template' = $1 and state = 'waiting' returning *`,
    [template],
  );
  return (await Promise.all(jobs.map((job) => composeMail(job, withDefaults({}))))).filter(Boolean);
}

async function ask(search = DUMBO, { email = TENANT, note } = {}) {
  await requestPost({ search, email, note }, headers);
  const [mail] = await mails('confirm-wanted');
  const token = /\/my\/(\S+)/.exec(mail.text)[1];
  const posts = async () => readTenantPosts(await tenantOfToken(token));
  const [{ id }] = await posts();
  const press = (change, fields) => answerAsTenant({ token, change, postId: id, name: 'Zelda Tenant', ...fields });
  return { id, mail, posts, press, offers: async () => (await posts()).find((own) => own.id === id).offers };
}

async function post(...request) {
  const asked = await ask(...request);
  await asked.press('put-up');
  return asked;
}

const offer = (actor, { id }, unit, message = 'Come and see.') =>
  workBoard(actor, { change: 'offer', postId: id, listingId: ids[unit], message });

async function offered(actor = canal, unit = 'A') {
  const wanted = await post();
  await offer(actor, wanted, unit);
  const [{ id: offerId }] = await backend.sql('select id from wanted_offers');
  return { ...wanted, offerId, answer: (change, fields) => wanted.press(change, { offerId, ...fields }) };
}

async function gaps(actor) {
  const [found] = (await readBoard(actor, 'open')).posts;
  return (
    found?.spaces.map(({ listing, missed }) => `${listing.unit}: ${gapText(found.filters, listing, missed)}`) ?? []
  );
}
const units = async (actor) => (await gaps(actor)).map((gap) => gap[0]).join('');

describe('a post', () => {
  test('reaches landlords only once confirmed, with nothing typed until the desk shows its note', async () => {
    const wanted = await ask(`${DUMBO}&q="Zelda Ceramics"`, { note: 'Zelda needs a kiln' });
    expect(wanted.mail.text).not.toMatch(/zelda/i);
    expect((await readBoard(canal, 'open')).posts).toEqual([]);
    await expect(offer(canal, wanted, 'A')).rejects.toThrow('withdrawn, or has ended');

    await wanted.press('put-up');
    const raw = await canal.database.rpc('wanted_board', { as_desk: false, tab: 'open', skip: 0, take: 9 });
    expect(raw.data.posts).toHaveLength(1);
    const [{ id: tenantId }] = await backend.sql('select id from tenants');
    expect(JSON.stringify(raw.data)).not.toMatch(new RegExp(`zelda|${tenantId}`, 'i'));

    expect((await readDeskPosts(admin.database, 'notes')).posts).toMatchObject([{ email: TENANT }]);
    await moderate(admin, { change: 'note', postId: wanted.id, isShown: 'yes' });
    expect((await readBoard(canal, 'open')).posts[0].note).toBe('Zelda needs a kiln');
    expect((await readDeskPosts(admin.database, 'notes')).counts.notes).toBe(0);
  });

  test('sent again is one post and one mail, and a new note needs confirming and checking again', async () => {
    const request = { search: DUMBO, email: TENANT, note: 'First' };
    await Promise.all([requestPost(request, headers), requestPost(request, headers)]);
    expect([await countOf('wanted_posts'), await countOf('jobs')]).toEqual([1, 1]);
    const first = await post(DUMBO, { note: 'First' });
    await moderate(admin, { change: 'note', postId: first.id, isShown: 'yes' });
    await offer(canal, first, 'A');

    const second = await ask('maxPrice=4000&neighborhood=dumbo', { note: 'Second' });
    expect((await readBoard(reviewed, 'open')).posts).toMatchObject([{ note: 'First' }]);
    await second.press('put-up');
    await second.press('put-up');
    expect((await readBoard(reviewed, 'open')).posts).toMatchObject([{ note: null }]);
    expect(await second.posts()).toMatchObject([{ note: 'Second', offers: [{ state: 'open' }] }]);
  });

  test('is refused when it says too little, and past the most for one address', async () => {
    await expect(ask('q="anything"')).rejects.toThrow('Add a place');
    await expect(ask('maxPrice=cheap')).rejects.toThrow('cannot be read');
    for (let n = 0; n < MAX_LIVE_POSTS; n++) await post(`borough=bronx&maxPrice=${1000 + n}`);
    await expect(post()).rejects.toThrow(`${MAX_LIVE_POSTS} posts up`);
  });

  test('that the desk removed cannot be put up again, until the desk puts it back', async () => {
    const wanted = await offered();
    await moderate(admin, { change: 'remove', postId: wanted.id, isRemoved: 'yes' });
    expect(await units(reviewed)).toBe('');
    await expect(wanted.press('put-up')).rejects.toThrow('removed');
    await expect(post()).rejects.toThrow('removed');
    await expect(wanted.answer('agree')).rejects.toThrow('post is down');
    await moderate(admin, { change: 'remove', postId: wanted.id, isRemoved: 'no' });
    expect(await units(reviewed)).toBe('R');
    await expect(moderate(canal, { change: 'remove', postId: wanted.id, isRemoved: 'yes' })).rejects.toThrow('admin');
  });

  test('ends, may still be answered, and is then forgotten with an address that has nothing else', async () => {
    const wanted = await offered();
    await post(DUMBO, { email: 'other@tenant.test' });
    await ask(DUMBO, { email: 'unconfirmed@tenant.test' });
    await backend.sql(`update wanted_posts set expires_at = expires_at - interval '31 days'`);
    await forgetOldPosts();
    expect([await units(reviewed), await countOf('wanted_posts')]).toEqual(['', 3]);
    await wanted.answer('agree');

    await backend.sql(
      `update wanted_posts set expires_at = expires_at - interval '90 days', requested_at = now() - interval '8 days'`,
    );
    await forgetOldPosts();
    expect([await countOf('wanted_posts'), await countOf('wanted_offers'), await countOf('conversations')]).toEqual([
      0, 0, 1,
    ]);
    expect(await backend.sql('select email from tenants')).toEqual([{ email: TENANT }]);
  });

  test('outlives its tenant’s last lead, and earns a lost link', async () => {
    const wanted = await offered();
    await wanted.answer('agree');
    await backend.sql('delete from inquiries');
    await expect(wanted.answer('agree')).rejects.toThrow('since been deleted');
    await requestLink({ email: TENANT }, headers);
    expect(await mails('tenant-link')).toHaveLength(1);
  });
});

describe('near matches', () => {
  test('are a landlord’s own spaces on the market, closest first', async () => {
    await post();
    expect(await gaps(canal)).toEqual([
      expect.stringMatching(/^B: Meets every limit. Comes free on /),
      'A: Rent is $300 (8%) over the limit of $4,000 a month',
      'E: Rent is $400 (10%) over the limit of $4,000 a month',
      'F: Rent is $500 (13%) over the limit of $4,000 a month',
    ]);
    expect(await units(reviewed)).toBe('R');
  });

  test.each([
    ['minSize=1200&maxPrice=4300', /^A: Size is 200 sq ft \(17%\) under the minimum of 1,200 sq ft$/],
    [
      `maxPrice=3900&minSize=800&maxSize=800&moveIn=${addDays(today, 20)}`,
      /^B: Comes free on .*, 30 days after the move-in date$/,
    ],
    ['maxPrice=3900&minSize=800&maxSize=800&availability=available', /^B: Comes free on .*, and is not available now$/],
    [
      'amenities=freight-elevator&minSize=1000&maxPrice=4300&termMonths=12',
      /^A: Shortest lease is 12 months longer than the 12 months wanted$/,
    ],
    ['amenities=freight-elevator,kiln-allowed&minSize=1000', /^A: Does not list one amenity: Kiln allowed$/],
    [
      'neighborhood=brooklyn-heights&minSize=1000&maxPrice=4300',
      /^A: In DUMBO, about 0\.\d miles from the center of Brooklyn Heights$/,
    ],
    ['neighborhood=sunset-park', /^$/],
    ['minSize=1200&maxPrice=4000', /^$/],
  ])('of %s', async (search, expected) => {
    await post(search);
    expect((await gaps(canal)).join('\n')).toMatch(expected);
  });

  test('follow an edit at once, and a space that newly suits after the next job', async () => {
    await post('minSize=1000&maxPrice=3600');
    await change('A', 'monthly_rent = 3500');
    expect(await gaps(canal)).toEqual(['A: Meets every limit']);
    await change('A', 'monthly_rent = 4600');
    expect(await gaps(canal)).toEqual([]);
    await matchPosts();
    await queueMatching(new Date());
    expect(await countOf(`jobs where kind = 'match-posts'`)).toBe(0);
    await change('A', 'monthly_rent = 4500');
    await queueMatching(new Date());
    expect(await countOf(`jobs where kind = 'match-posts'`)).toBe(1);
    await matchPosts();
    expect(await units(canal)).toBe('A');
  });

  test('of the desk are the spaces that it answers for, and each side sets a post aside for itself', async () => {
    const wanted = await post();
    await backend.sql('insert into handed_landlords (landlord_id) values ($1)', [canal.landlord.id]);
    expect(await units(admin)).toBe('RK');
    await expect(offer(admin, wanted, 'A')).rejects.toThrow('not yours');
    for (let press = 0; press < 2; press++)
      await workBoard(admin, { change: 'set-aside', postId: wanted.id, isAside: 'yes' });
    expect((await readBoard(admin, 'aside')).counts).toEqual({ open: 0, offered: 0, aside: 1 });
    expect((await readBoard(canal, 'open')).counts).toEqual({ open: 1, offered: 0, aside: 0 });
    await workBoard(admin, { change: 'set-aside', postId: wanted.id, isAside: 'no' });

    await offer(admin, wanted, 'R');
    expect(await units(reviewed)).toBe('');
    await wanted.press('agree', { offerId: (await wanted.offers())[0].id });
    expect(await backend.sql('select landlord_id from conversations')).toEqual([{ landlord_id: null }]);
  });
});

describe('an offer', () => {
  test('is made once, of one’s own published near match, within the limits', async () => {
    const wanted = await post();
    await expect(offer(canal, wanted, 'R')).rejects.toThrow('not yours');
    await expect(offer(canal, wanted, 'C')).rejects.toThrow('no near match');
    await expect(offer(canal, wanted, 'D')).rejects.toThrow('Only a published');
    await change('A', `publication = 'submitted'`);
    await expect(offer(canal, wanted, 'A')).rejects.toThrow('Only a published');
    await change('A', `publication = 'published'`);

    const longest = 'x'.repeat(OFFER_LIMITS.messageLength);
    const direct = { as_desk: false, post: wanted.id, listing: ids.A, words: `${longest}x` };
    expect((await canal.database.rpc('offer_space', direct)).error.code).toBe('PT400');
    expect((await canal.database.rpc('offer_space', { ...direct, as_desk: true })).error.code).toBe('PT403');
    await Promise.all([offer(canal, wanted, 'A', longest), offer(canal, wanted, 'A', longest)]);
    await expect(offer(canal, wanted, 'A', 'Other words')).rejects.toThrow('already been offered');
    await offer(canal, wanted, 'B');
    await offer(canal, wanted, 'E');
    await expect(offer(canal, wanted, 'F')).rejects.toThrow(`${OFFER_LIMITS.perPost} spaces`);
    expect(await countOf('wanted_offers')).toBe(OFFER_LIMITS.perPost);

    await backend.sql(`update rate_limits set hits = $1 where scope = 'offer-space'`, [OFFER_LIMITS.perDay - 1]);
    const other = await post(DUMBO, { email: 'other@tenant.test' });
    await offer(canal, other, 'A');
    await expect(offer(canal, other, 'B')).rejects.toThrow(`${OFFER_LIMITS.perDay} offers in a day`);

    await backend.sql(
      `insert into wanted_offers (post_id, listing_id, space, message, state)
       select $1, id, '{}', 'Hello', 'open' from listings where neighborhood = 'Astoria' offset 1`,
      [other.id],
    );
    await expect(offer(reviewed, other, 'R')).rejects.toThrow(`${OFFER_LIMITS.unanswered} offers to answer`);
  });

  test('shares a mail with those that come soon after, and one that was taken back is left out', async () => {
    const wanted = await offered();
    await offer(admin, wanted, 'K');
    await offer(canal, wanted, 'B');
    await workBoard(canal, { change: 'take-back', offerId: wanted.offerId });
    const waits = () =>
      backend.sql(
        `select round(extract(epoch from run_at - now()) / 60)::int as minutes from jobs where key like 'wanted-offers:%' and state = 'waiting'`,
      );
    expect(await waits()).toEqual([{ minutes: OFFER_MAIL_MINUTES.gather }]);
    const [{ subject, text, to }] = await mails('wanted-offers');
    expect([to.address, subject]).toEqual([TENANT, '2 spaces offered for what you want']);
    expect(text).toMatch(/Unit B[^]*Canal Lofts wrote:\n> Come and see.[^]*Unit K[^]*The leasing desk wrote[^]*\/my\//);
    await expect(wanted.answer('agree')).rejects.toThrow('taken back');
    await expect(offer(canal, wanted, 'A')).rejects.toThrow('already been offered');

    await offer(canal, wanted, 'E');
    expect(await waits()).toEqual([{ minutes: OFFER_MAIL_MINUTES.apart }]);
    await wanted.press('withdraw');
    expect(await mails('wanted-offers')).toEqual([]);
  });

  test('of a reviewed landlord waits for the desk, which may send it back', async () => {
    const wanted = await offered(reviewed, 'R');
    expect([await wanted.offers(), await mails('wanted-offers')]).toEqual([[], []]);
    expect((await mails('reviews-waiting'))[0].text).toContain('New Hand');
    await expect(wanted.answer('agree')).rejects.toThrow('no longer here');
    await expect(moderate(reviewed, { change: 'pass', offerId: wanted.offerId })).rejects.toThrow('admin');

    await moderate(admin, { change: 'refuse', offerId: wanted.offerId, reason: 'No links' });
    expect((await readBoard(reviewed, 'open')).posts[0].offers).toMatchObject([{ refusal: 'No links' }]);
    await offer(reviewed, wanted, 'R', 'Better words');
    await expect(moderate(admin, { change: 'pass', offerId: wanted.offerId })).rejects.toThrow('has been decided');
    const [{ offers }] = (await readDeskPosts(admin.database, 'review')).posts;
    await moderate(admin, { change: 'pass', offerId: offers[0].id });
    expect(await wanted.offers()).toMatchObject([{ state: 'open', message: 'Better words', sender: 'New Hand' }]);
    expect(await mails('wanted-offers')).toHaveLength(1);
  });

  test('opens one conversation, only on agreement, and for that landlord alone', async () => {
    const wanted = await offered();
    await offer(reviewed, wanted, 'R');
    await wanted.answer('decline');
    expect(await countOf('conversations')).toBe(0);
    const [declined] = (await readBoard(canal, 'offered')).posts[0].offers;
    expect([titleOf(declined.space), declined.state]).toEqual(['20 Jay St, Unit A', 'declined']);

    const [first, second] = await Promise.all([
      wanted.answer('agree', { message: 'Tuesday?' }),
      wanted.answer('agree', { message: 'Tuesday?' }),
    ]);
    expect(second.conversationId).toBe(first.conversationId);
    expect(await backend.sql('select id, shown_to, tenant_name from conversations')).toEqual([
      { id: first.conversationId, shown_to: canal.landlord.id, tenant_name: 'Zelda Tenant' },
    ]);
    expect(await backend.sql('select notes from inquiries')).toEqual([{ notes: 'Tuesday?' }]);
    const [{ text }] = await mails('inquiry-receipt');
    expect(text).toContain('Open this link to read and answer');
    expect(text).not.toMatch(/confirm|ignore/);
    expect(JSON.stringify(await readBoard(reviewed, 'offered'))).not.toMatch(/zelda|Canal|Jay/i);
    await expect(wanted.answer('decline')).rejects.toThrow('already agreed');
    await expect(workBoard(canal, { change: 'take-back', offerId: wanted.offerId })).rejects.toThrow('already agreed');
  });

  test('closes when its space is leased or changes hands, or its post is withdrawn', async () => {
    const wanted = await offered();
    await change('A', `status = 'leased'`);
    await expect(wanted.answer('agree')).rejects.toThrow('no longer on offer');
    await change('A', `status = 'available', publication = 'deleted'`);
    expect(await wanted.offers()).toMatchObject([{ obstacle: 'space', listing: null }]);
    await change('A', `publication = 'published'`);

    const give = ({ landlord }) =>
      backend.sql(`update sources set landlord_id = $1 where name = 'canal'`, [landlord.id]);
    await give(reviewed);
    await expect(wanted.answer('agree')).rejects.toThrow('no longer on offer');
    expect((await readBoard(canal, 'offered')).posts[0].spaces).toEqual([]);
    await give(canal);

    await wanted.press('withdraw');
    await expect(wanted.answer('agree')).rejects.toThrow('post is down');
    await expect(offer(canal, wanted, 'B')).rejects.toThrow('withdrawn');
    expect(await countOf('conversations')).toBe(0);
    await wanted.press('put-up');
    expect(await wanted.offers()).toMatchObject([{ state: 'open', obstacle: null }]);
  });

  test('is nothing to another tenant, another landlord or a removed member', async () => {
    const leaver = await newMember(canal.landlord.id);
    const wanted = await offered(leaver);
    const other = await post(DUMBO, { email: 'other@tenant.test' });
    for (const change of ['agree', 'decline', 'put-up'])
      await expect(other.press(change, { offerId: wanted.offerId, postId: wanted.id })).rejects.toThrow(
        'no longer here',
      );
    await other.press('withdraw', { postId: wanted.id });
    await expect(workBoard(reviewed, { change: 'take-back', offerId: wanted.offerId })).rejects.toThrow(
      'no longer here',
    );

    await backend.sql('delete from landlord_members where user_id = $1', [leaver.id]);
    await expect(readBoard(leaver, 'offered')).rejects.toThrow('member');
    await expect(offer(leaver, wanted, 'B')).rejects.toThrow('member');
    expect(await wanted.posts()).toMatchObject([{ state: 'live', offers: [{ state: 'open', obstacle: null }] }]);
  });
});

test('unmet demand counts confirmed posts, and apart from them the visits that found nothing', async () => {
  await post('neighborhood=dumbo,park-slope&minSize=1000&maxPrice=2500');
  await ask('neighborhood=soho', { email: 'unconfirmed@tenant.test' });
  const sessionId = randomUUID();
  const searches = [
    ['neighborhood=dumbo&maxPrice=2501', 0],
    ['neighborhood=dumbo&maxSize=1000', 0],
    ['borough=bronx', 0],
    ['neighborhood=soho', 3],
  ];
  for (const [filters, resultsCount] of searches)
    await recordSearch(
      { id: randomUUID(), sessionId, filters, resultsCount, searchDurationMs: 1, userClickedProperties: [] },
      headers,
    );

  const period = { from: today, to: addDays(today, 1) };
  const demand = await readUnmetDemand(admin.database, period);
  expect(demand).toMatchObject({ posts: 1, visits: 1 });
  const counted = Object.values(unmetRows(demand))
    .flat()
    .filter(({ posts, visits }) => posts + visits > 0);
  expect(counted.map(({ label, posts, visits }) => [label, posts, visits])).toEqual([
    ['DUMBO', 1, 1],
    ['Park Slope', 1, 0],
    ['Anywhere in the Bronx', 0, 1],
    ['500–999 sq ft', 0, 1],
    ['1,000–2,499 sq ft', 1, 0],
    ['$1,001–$2,500', 1, 0],
    ['$2,501–$5,000', 0, 1],
  ]);
  expect(await readUnmetDemand(canal.database, period)).toMatchObject({ posts: 0, visits: 0 });
});
