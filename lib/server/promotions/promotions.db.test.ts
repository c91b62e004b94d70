import fc from 'fast-check';
import { sumOf } from '#lib/domain/ledger/ledger';
import { summaryOf } from '#lib/domain/ledger/statement';
import { standingText } from '#lib/domain/promotions/wording';
import { newLandlord } from '#lib/server/landlords/fixtures/index';
import { reconcileCheckout } from '#lib/server/ledger/sync-checkout';
import { composeMail } from '#lib/server/mail/compose-mail';
import { searchWithPaid } from '#lib/server/search/search-listings';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { startStripe } from '../../../e2e/stripe/double';
import { applicationDesk } from '../../../supabase/tests/applications';
import { importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { mayBeRefused, oneOf, step, stripeModel, withStatus } from '../../../supabase/tests/stripe-model';
import { followPromotion } from './follow-promotion';
import { refundPromotion, stopPromotion } from './manage-promotion';
import { cancelOrder, orderPromotion } from './order-promotion';
import { readBrought, readPromotion } from './queries';

const PROPERTY_TIMEOUT_MS = 600_000;
const [WEEK, MONTH] = ['7:14000', '30:45000'];

const backend = testBackend();
let stripe, account, admin, member, spaces;
const { receive, deliver } = applicationDesk(backend, () => ({ stripe, admin }));

/** Gives the order's id, and its session at Stripe. */
async function order(space = 0, price = WEEK) {
  const { href, redirect } = await orderPromotion(member, { listingId: spaces[space], price }, new Headers());
  return { id: href.split('/').at(-1), session: redirect.split('/').at(-1) };
}
async function paid(space = 0) {
  const { id, session } = await order(space);
  const intent = account.pay(session).payment_intent;
  await deliver();
  return { id, intent };
}

const read = ({ id }) => readPromotion(id);
const standing = async (promotion) => {
  const { state, reason, ledger } = await read(promotion);
  return [state, reason, summaryOf(ledger)];
};
const promoted = async () =>
  (await searchWithPaid({ neighborhood: ['dumbo'] }, [])).listings.filter((one) => one.isPromoted).map(({ id }) => id);

const pass = (time) =>
  backend.sql(
    `update promotions set held_until = held_until - $1::interval, starts_at = starts_at - $1::interval, ends_at = ends_at - $1::interval`,
    [time],
  );

/** The two schedules, once every wait has passed. */
async function tend() {
  await backend.sql('select tend_promotions()');
  for (const { id } of await backend.sql('select id from checkouts where check_at is not null order by created_at'))
    await reconcileCheckout(id);
}

async function mails({ id }) {
  const jobs = await backend.sql(`select * from jobs where payload ->> 'promotionId' = $1 order by key`, [id]);
  const settings = await readSiteSettings();
  const written = await Promise.all(jobs.map(async (job) => [job.payload.template, await composeMail(job, settings)]));
  return written.flatMap(([template, mail]) => (mail ? { ...mail, name: template.slice('promotion-'.length) } : []));
}
const mail = async (promotion, name) => (await mails(promotion)).find((one) => one.name === name);

async function refundAll(promotion) {
  const { id, checkouts, ledger } = await read(promotion);
  return refundPromotion(admin, { id, checkoutId: checkouts[0].id, line: 'promotion', seenEntries: ledger.length });
}

async function reset() {
  Object.assign(account, { sessions: [], refunds: [], disputes: [], events: [], refundStatus: 'succeeded' });
  stripe.fault = null;
  for (const table of ['ledger_entries', 'refunds', 'checkouts', 'promotions', 'jobs'])
    await backend.sql(`delete from ${table}`);
  await backend.sql(
    `update listings set status = 'available', publication = 'published', merged_into = null, neighborhood_slug = 'dumbo'`,
  );
  await backend.sql('update sources set landlord_id = $1', [member.landlord.id]);
}

beforeAll(async () => {
  stripe = await startStripe();
  account = stripe.account;
  Object.assign(process.env, stripe.env);
  jest.spyOn(console, 'error').mockImplementation(() => {});
  await importCsv(`Address,Area,Rent,Size\n${[1, 2, 3].map((number) => `${number} Jay St,DUMBO,3000,700`).join('\n')}`);
  [admin, member] = [await newAdmin(), await newLandlord({ sources: ['sheet'] })];
  spaces = (await backend.sql('select id from listings order by address')).map(({ id }) => id);
  await backend.sql(`select change_settings('{"promotion_price_7": 140, "promotion_price_30": 450}')`);
});
afterAll(() => stripe.stop());
beforeEach(reset);

test('nothing is sold without a price or without Stripe, or at a price that was not shown', async () => {
  await expect(order(0, '7:100')).rejects.toThrow('prices have changed');
  await expect(order(0, '14:0')).rejects.toThrow('prices have changed');
  process.env.STRIPE_WEBHOOK_SECRET = '';
  await expect(order()).rejects.toThrow('not on sale');
  Object.assign(process.env, stripe.env);
  for (const days of [7, 30]) await changeSetting(`promotion_price_${days}`, 0);
  await expect(order()).rejects.toThrow('not on sale');
  await backend.sql(`select change_settings('{"promotion_price_7": 140, "promotion_price_30": 450}')`);
  expect(account.sessions).toEqual([]);
});

test('two tabs and a lost reply share one checkout, the webhook starts it, and it ends on time', async () => {
  stripe.fault = 'lost-reply';
  await expect(order()).rejects.toThrow('could not be reached');
  stripe.fault = null;
  const [promotion, again] = await Promise.all([order(), order()]);
  expect([again, account.sessions.length]).toEqual([promotion, 1]);
  expect(account.sessions[0].expires_at * 1000).toBe(Date.parse((await read(promotion)).heldUntil));

  account.pay(promotion.session);
  expect(await promoted()).toEqual([]);
  await deliver();
  await expect(order()).rejects.toThrow('promoted already');
  expect((await mails(promotion)).map(({ to, subject }) => [to.address, subject])).toEqual([
    ['leasing@example.com', 'Canal Lofts paid $140 for a promotion'],
    [member.email, '1 Jay St is promoted for 7 days'],
  ]);
  await pass('167 hours 59 minutes');
  expect(await promoted()).toEqual([spaces[0]]);
  await pass('1 minute');
  expect(await promoted()).toEqual([]);
  await tend();
  expect(await standing(promotion)).toEqual(['ended', 'ran', '$140 paid']);
  expect((await mails(promotion)).map(({ name }) => name)).toEqual(['ended', 'sold']);
});

test('another period closes the first checkout, and one that was paid meanwhile stands', async () => {
  await order();
  const month = await order(0, MONTH);
  expect(account.sessions.map(({ status }) => status)).toEqual(['expired', 'open']);
  account.pay(month.session);
  await expect(order()).rejects.toThrow('promoted already');
  await expect(cancelOrder(member, month)).rejects.toThrow('paid for already');
  expect([account.sessions.length, await standing(month)]).toEqual([2, ['running', null, '$450 paid']]);
});

test('an area has two places, which checkouts hold until they end, and the database refuses a third', async () => {
  const tries = await Promise.allSettled([0, 1, 2].map((space) => order(space)));
  const late = tries.findIndex(({ status }) => status === 'rejected');
  const held = tries.flatMap(({ value }) => value ?? []);
  expect([held.length, tries[late].reason.message]).toEqual([2, expect.stringContaining('Both places in DUMBO')]);
  for (const place of [1, 2, 3]) {
    const third = `insert into promotions (listing_id, title, landlord_name, brand, days, cents, area, place)
      values (gen_random_uuid(), 'T', 'L', 'lofts', 7, 1, 'dumbo', ${place})`;
    await expect(backend.sql(third)).rejects.toThrow(/one_promotion_in_a_place|place_check/);
  }

  account.pay(held[0].session, 'bank');
  account.expire(held[1].session);
  await deliver();
  await pass('3 days');
  await order(late);
  expect([(await read(held[0])).state, (await read(held[1])).state]).toEqual(['held', 'released']);
});

test('a payment that is heard of after its place has gone is refunded, and says so', async () => {
  const late = await order();
  account.pay(late.session);
  const unheard = account.events.splice(0);
  await pass('1 hour');
  for (const space of [1, 2]) await paid(space);
  for (const event of unheard) await receive(event);
  expect(await standing(late)).toEqual(['unplaced', 'full', '$140 paid, $140 refunded']);
  expect((await mail(late, 'unplaced')).text).toMatch(/could not start.*another space[^]*\$140 refunded/);
  expect((await promoted()).sort()).toEqual(spaces.slice(1).sort());
});

test.each([
  ['leased', `update listings set status = 'leased'`],
  ['withdrawn', `update listings set publication = 'withdrawn'`],
  ['merged', `update listings set publication = 'merged'`],
  ['moved', `update listings set neighborhood_slug = 'soho'`],
  ['transferred', 'update sources set landlord_id = null'],
])('a space that is %s has its unused days refunded, and its open checkout closed', async (reason, change) => {
  const promotion = await paid();
  await pass('50 hours');
  const open = await order(1);
  await backend.sql(change);
  await tend();
  expect(await standing(promotion)).toEqual(['ended', reason, '$140 paid, $80 refunded']);
  expect((await mail(promotion, 'ended')).text).toContain('The price of the 4 whole days left goes back.');
  expect([account.session(open.session).status, await promoted()]).toEqual(['expired', []]);
});

test('a refund stops it, from the dashboard or the admin’s page, unless Stripe refuses it', async () => {
  const [first, second] = [await paid(0), await paid(1)];
  account.refund(first.intent, 1000);
  await deliver();
  stripe.fault = 'rejects';
  await expect(refundAll(second)).rejects.toThrow('The refund failed');
  expect(await promoted()).toEqual([spaces[1]]);
  stripe.fault = null;
  expect((await refundAll(second)).done).toBe('Refunded $140 of the promotion of 2 Jay St. It has stopped.');
  expect([await standing(first), await promoted()]).toEqual([['ended', 'refunded', '$140 paid, $10 refunded'], []]);
});

test('a dispute stops it, though its event comes before the payment’s', async () => {
  const promotion = await order();
  account.dispute(account.pay(promotion.session).payment_intent, new Date('2099-03-02'));
  account.events.reverse();
  await deliver();
  expect([await read(promotion), await promoted()]).toMatchObject([{ state: 'ended', reason: 'disputed' }, []]);
});

// As after a restore, which forgets what happened since its backup.
test('a refund or a dispute whose event never comes stops it all the same', async () => {
  const [first, second] = [await paid(0), await paid(1)];
  account.refund(first.intent, 14000);
  account.dispute(second.intent, new Date('2099-03-02'));
  await tend();
  expect([(await read(first)).reason, (await read(second)).reason]).toEqual(['refunded', 'disputed']);
  await tend();
  expect(await backend.sql('select id from checkouts where check_at is not null')).toEqual([]);
});

test('unused days that were refunded before a restore are not refunded again', async () => {
  const promotion = await paid();
  await pass('110 hours');
  account.refund(promotion.intent, 6000);
  await backend.sql(`update listings set status = 'leased'`);
  await tend();
  expect([await standing(promotion), account.refunds.length]).toEqual([
    ['ended', 'leased', '$140 paid, $60 refunded'],
    1,
  ]);
});

test('one that was paid to another Stripe account runs on, and is asked about no more', async () => {
  await paid();
  await backend.sql(`update checkouts set session_id = 'cs_live_elsewhere'`);
  await tend();
  expect([await promoted(), await backend.sql('select check_at from checkouts')]).toEqual([
    [spaces[0]],
    [{ check_at: null }],
  ]);
});

test('the desk can stop one while Stripe is away, and the refund follows', async () => {
  const promotion = await paid();
  stripe.fault = 'down';
  expect((await stopPromotion(admin, promotion)).done).toContain('$120 is to be refunded');
  stripe.fault = null;
  await expect(stopPromotion(admin, promotion)).rejects.toThrow('not running');
  expect(await standing(promotion)).toEqual(['ended', 'stopped', '$140 paid, $120 refunded']);
});

test('its figures count its own time alone, are compared only with a full record, and outlive the visits', async () => {
  const promotion = await paid();
  const view = (...hoursAgo) =>
    backend.sql(
      `insert into listing_views (listing_id, visit_id, viewed_at)
       select $1, gen_random_uuid(), now() - hours * interval '1 hour' from unnest('{${hoursAgo}}'::int[]) as hours`,
      [spaces[0]],
    );
  await pass('170 hours');
  await view(1, 3, 169, 171, 400);
  expect(await readBrought(promotion)).toMatchObject({ during: { views: 2 }, before: null });

  await backend.sql(`update listings set submitted_at = now() - interval '30 days'`);
  await backend.sql('delete from former_holders');
  await tend();
  await backend.sql('delete from listing_views');
  expect((await mail(promotion, 'ended')).text).toContain('Views: 2 (1 in the same time before)');
  expect(await followPromotion(await newLandlord({ name: 'Rival' }), promotion.id)).toBeUndefined();
});

describe('the model', () => {
  const { stripeMoves, someArrive, allArrive, expectStripesSums } = stripeModel(() => account, receive);
  const story = fc.record({
    steps: fc.array(
      step([
        ...['buy', 'buy', 'buy', 'buy', 'order', 'order', 'card', 'bank', 'clear', 'expire', 'cancel', 'wait', 'wait'],
        ...['lease', 'stop', 'ours', 'dashboard', 'settle', 'fail', 'dispute', 'verdict'],
      ]),
      { minLength: 12, maxLength: 18 },
    ),
    order: fc.array(fc.nat(), { minLength: 30, maxLength: 30 }),
  });

  const open = (pick) => oneOf(withStatus(account.sessions, 'open'), pick);
  const inState = async (states, pick) =>
    oneOf(await backend.sql(`select id from promotions where state = any ('{${states}}') order by created_at`), pick);
  const ifAny = (thing, move) => thing && move(thing);

  const MOVES = {
    order: (pick) => mayBeRefused(order(pick % 3, oneOf([WEEK, MONTH], pick))),
    buy: async (pick) => ifAny(await MOVES.order(pick), ({ session }) => account.pay(session)),
    card: (pick) => ifAny(open(pick), ({ id }) => account.pay(id)),
    bank: (pick) => ifAny(open(pick), ({ id }) => account.pay(id, 'bank')),
    expire: (pick) => ifAny(open(pick), ({ id }) => account.expire(id)),
    clear(pick) {
      const clearing = account.sessions.find(
        (one) => one.payment_intent && account.intent(one.payment_intent).status === 'processing',
      );
      if (clearing) account.settle(clearing.id, pick % 3 > 0);
    },
    cancel: async (pick) => ifAny(await inState(['held'], pick), (one) => mayBeRefused(cancelOrder(member, one))),
    wait: (pick) => pass(oneOf(['1 hour', '3 days', '8 days'], pick)),
    lease: (pick) => backend.sql(`update listings set status = 'leased' where id = $1`, [oneOf(spaces, pick)]),
    stop: async (pick) => ifAny(await inState(['running'], pick), (one) => mayBeRefused(stopPromotion(admin, one))),
    ours: async (pick) => ifAny(await inState(['running', 'ended'], pick), (one) => mayBeRefused(refundAll(one))),
  };

  async function holds({ steps, order }) {
    await reset();
    for (const { move, pick, picks } of steps) {
      account.refundStatus = pick % 5 < 2 ? 'pending' : 'succeeded';
      const intent = oneOf(
        withStatus(
          account.sessions.map((one) => ({ ...one, status: one.payment_status })),
          'paid',
        ),
        pick,
      )?.payment_intent;
      if (MOVES[move]) await MOVES[move](pick);
      else if (intent) stripeMoves[move]({ intent }, pick);
      await someArrive(picks);
    }
    await allArrive(order);
    await tend();

    const all = await Promise.all((await backend.sql('select id from promotions')).map(read));
    expectStripesSums(all.flatMap(({ ledger }) => ledger));
    const running = all.filter(({ state }) => state === 'running');
    expect((await promoted()).sort()).toEqual(running.map(({ listingId }) => listingId).sort());

    for (const promotion of all) {
      const { state, cents, ledger, checkouts, startsAt, endsAt } = promotion;
      const of = (kind) => sumOf(ledger, { kind });
      const wentBack = of('refunded') + of('refunding') + of('disputed');
      // Money is kept only for what ran, nothing runs unpaid, and only a held place can be paid for.
      expect(of('paid')).toBe(['held', 'released'].includes(state) ? 0 : cents);
      if (state === 'running') expect([wentBack, Date.parse(endsAt) > Date.now()]).toEqual([0, true]);
      if (state === 'unplaced') expect([startsAt, wentBack + of('owed_back') >= cents]).toEqual([null, true]);
      if (checkouts[0].state === 'open') expect(state).toBe('held');

      const written = await mails(promotion);
      const count = (template) => written.filter(({ name }) => name === template).length;
      expect(['started', 'ended', 'unplaced', 'refunded'].map(count)).toEqual([
        ...['running', 'ended', 'unplaced'].map((one) => Number(state === one)),
        withStatus(account.refundsOf(checkouts[0].paymentIntent), 'succeeded').length,
      ]);
      for (const { name, text } of written) {
        expect(text).toContain(summaryOf(ledger));
        if (name === state) expect(text).toContain(standingText(promotion));
      }
    }
    await someArrive(order.slice(0, 3));
    expect(await Promise.all(all.map(read))).toEqual(all);
  }

  test(
    'orders, payments, leases, refunds and disputes, heard of in any order and again, run what is paid for and no more',
    () => fc.assert(fc.asyncProperty(story, holds), { seed: 21, numRuns: Number(process.env.PROMOTION_SEEDS ?? 8) }),
    PROPERTY_TIMEOUT_MS,
  );
});
