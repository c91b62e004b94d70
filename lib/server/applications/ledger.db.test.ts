import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { balancesOf } from '#lib/domain/ledger/ledger';
import { readLedgerByMonth } from '#lib/server/income/read-income';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { changeSetting } from '#lib/server/site/site-settings';
import { startStripe } from '../../../e2e/stripe/double';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { applicationDesk } from '../../../supabase/tests/applications';
import { newAdmin, testBackend } from '../../../supabase/tests/backend';
import { mayBeRefused, oneOf, step, stripeModel, sum, withStatus } from '../../../supabase/tests/stripe-model';
import { correctAddress } from './correct';
import { getApplication, listApplications } from './queries';
import { assignRefund } from './refunds';
import { readdressApplication } from './review';

// Outside a request there is no cookie to sign in with.
jest.mock('../admin/session', () => ({ requireAdmin: async () => admin }));

// It makes a few thousand database calls, which a busy machine can stretch past the usual limit.
const PROPERTY_TIMEOUT_MS = 600_000;
const DUE = new Date('2099-03-02T15:00Z');
const STRANGER = { firstName: 'Mal', lastName: 'Lory', phone: '212 555 0199' };

const backend = testBackend();
let stripe, account, admin;
const { visitor, apply, open, read, page, shown, refund, decide, receive, deliver, reconcile, mails, paid } =
  applicationDesk(backend, () => ({ stripe, admin }));

const linesOf = ({ statement }) => statement.map(({ label, text }) => `${label}: ${text}`);
const statement = async (application) => linesOf(await page(application));
const mail = async (application, name) => (await mails(application)).find((one) => one.name === name);
const linkIn = ({ text }) => ({ token: /token=(\S+)/.exec(text)[1] });

beforeAll(async () => {
  stripe = await startStripe();
  account = stripe.account;
  admin = await newAdmin();
  Object.assign(process.env, stripe.env);
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
afterAll(() => stripe.stop());
beforeEach(async () => {
  Object.assign(account, { sessions: [], refunds: [], events: [], refundStatus: 'succeeded' });
  stripe.fault = null;
  await backend.sql('truncate applications, ledger_entries, jobs cascade');
  await backend.sql(`select change_settings('{"applications_enabled": true, "payments_enabled": true}')`);
});

describe('fees that are settings', () => {
  const charge = (fee, deposit) =>
    backend.sql(`select change_settings('{"application_fee": ${fee}, "application_deposit": ${deposit}}')`);
  const FIRST = { shownFees: { fee: 100, deposit: 500 } };
  afterEach(() => charge(100, 500));

  test('an application keeps its amounts, on its page, in its mail and at Stripe, and the next has the new ones', async () => {
    const application = await apply({ ...FIRST, refundableDeposit: 'no' });
    await charge(150, 900);
    expect(await statement(application)).toEqual(['Application fee: $100', 'Total to pay: $100']);
    expect((await mail(application, 'unpaid')).text).toContain('Total to pay: $100');
    expect((await open(application, 'yes')).totalAmount).toBe(600);
    expect((await open(await apply())).totalAmount).toBe(1050);
  });

  test.each([
    ['other amounts', { fee: 500, deposit: 100 }],
    ['no payment', { fee: 0, deposit: 0 }],
  ])('a form that showed %s is refused, and nothing is stored', async (_, shownFees) => {
    await expect(apply({ shownFees })).rejects.toMatchObject({ status: 409, field: 'shownFees' });
    expect(await backend.sql('select from applications')).toEqual([]);
  });

  test('a second try is charged what its form showed, and closes a checkout for the other amount', async () => {
    const key = randomUUID();
    const application = await apply(FIRST, key);
    await open(application);
    await charge(40, 500);
    expect(await apply(FIRST, key)).toEqual(application);
    expect(await apply({ shownFees: { fee: 40, deposit: 500 } }, key)).toEqual({ ...application, totalAmount: 540 });
    expect((await open(application)).totalAmount).toBe(540);
    expect((await read(application)).checkouts.map(({ state }) => state)).toEqual(['expired', 'open']);
  });

  test('with no fee, only the deposit is charged, and dropping it submits the application', async () => {
    await charge(0, 500);
    expect(await apply({ refundableDeposit: 'no' })).toMatchObject({ status: 'submitted', token: null });
    const undecided = await apply();
    await open(undecided);
    expect((await open(undecided, 'no')).url).toBeNull();
    expect([await shown(undecided), account.sessions[0].status]).toEqual(['nothing-due', 'expired']);

    const application = await paid();
    await decide(application, 'declined');
    expect((await statement(application))[0]).toBe('Refundable deposit: $500 paid, $500 refunded');
  });

  test('with no deposit, choosing it adds nothing, and with neither, nothing is due', async () => {
    await charge(75, 0);
    expect(await statement(await paid())).toEqual(['Application fee: $75 paid', 'Total paid: $75']);
    await charge(0, 0);
    expect(await apply(FIRST)).toMatchObject({ status: 'submitted', totalAmount: 0, token: null });
  });

  test.each([-1, 0.5, 10_001, NaN])('%d is refused as a fee', (dollars) =>
    expect(changeSetting('application_fee', dollars)).rejects.toThrow('whole number from 0 to 10000'),
  );
});

test('income is by New York month, less what went back or is owed, and without test mode', async () => {
  const postedAt = (at) => backend.sql(`update ledger_entries set posted_at = $1 where posted_at > '2021-01-01'`, [at]);
  const first = await paid();
  const second = await paid({ ...STRANGER, email: 'mal@example.com' });
  await postedAt('2020-02-01T04:59Z');
  account.refundStatus = 'pending';
  await refund(first, 'fee');
  account.dispute(second.intent, DUE);
  await deliver();
  await postedAt('2020-02-01T05:00Z');
  expect(await readLedgerByMonth(admin)).toEqual({ sums: [], depositsHeld: 0, testPayments: 2 });

  await backend.sql(`update checkouts set session_id = replace(session_id, 'cs_test_', 'cs_live_')`);
  const { sums, ...rest } = await readLedgerByMonth(admin);
  expect(sums.filter(({ line }) => line === 'fee')).toEqual([
    { month: '2020-01', line: 'fee', paid: 200_00, refunded: 0, disputed: 0 },
    { month: '2020-02', line: 'fee', paid: 0, refunded: 100_00, disputed: 100_00 },
  ]);
  expect(rest).toEqual({ depositsHeld: 500_00, testPayments: 0 });
});

describe('refunds', () => {
  test.each([
    [[100], 0, 500],
    [[500], 100, 0],
    [[40], 60, 500],
    [[200], 100, 300],
    [[550], 50, 0],
    [[100, 100], 0, 400],
    [[600], 0, 0],
  ])('%j dollars refunded in the dashboard leave $%i of the fee and $%i of the deposit', async (amounts, ...held) => {
    const application = await paid();
    for (const dollars of amounts) account.refund(application.intent, dollars * 100);
    await deliver();
    expect(balancesOf((await read(application)).ledger).map((line) => line.held / 100)).toEqual(held);
  });

  test('an admin can say that one was of the other line', async () => {
    const application = await paid();
    account.refund(application.intent, 10000);
    await deliver();
    const [{ id: refundId }] = (await read(application)).checkouts[0].refunds;
    await assignRefund(admin, { ...application, refundId, line: 'deposit' });
    expect((await refund(application, 'deposit')).done).toContain('Refunded $400 of the deposit');
    expect((await refund(application, 'fee')).done).toContain('Refunded $100 of the fee');
  });

  test('declining refunds the deposit, and the link and the mail show the decision and the refund', async () => {
    const application = await paid();
    const link = linkIn(await mail(application, 'receipt'));
    expect((await decide(application, 'declined')).done).toContain('$500 of deposit was refunded');
    const lines = [
      'Application fee: $100 paid',
      'Refundable deposit: $500 paid, $500 refunded',
      'Total paid: $600',
      'Total refunded: $500',
    ];
    expect([await shown(link), await statement(link)]).toEqual(['declined', lines]);
    expect((await mail(application, 'decision')).text).toContain(lines.join('\n'));
    await decide(application, 'approved');
    await decide(application, 'declined');
    expect(account.refunds).toHaveLength(1);
  });

  test('a decline while Stripe is away claims no refund, and lists the deposit as owed', async () => {
    const application = await paid();
    stripe.fault = 'down';
    expect((await decide(application, 'declined')).done).toContain('has not been refunded');
    expect((await mail(application, 'decision')).text).toContain(
      '$500 paid, $500 still to be refunded\nTotal paid: $600\n\n',
    );
    expect((await read(application)).needsAttention).toBe(true);
    await decide(application, 'approved');
    expect((await read(application)).needsAttention).toBe(false);
  });

  test('one that fails after it succeeded is told to both sides, and is owed until that line is paid back', async () => {
    const application = await paid();
    await refund(application, 'deposit');
    account.settleRefund(account.refunds[0], 'failed');
    await deliver();
    await refund(application, 'fee');
    const told = (await mails(application)).filter(({ name }) => name.startsWith('refund-'));
    expect(told.map(({ to, subject }) => [to.address, subject])).toEqual([
      ['ada@example.com', 'Your refund of $500 did not go through'],
      ['leasing@example.com', 'A refund of $500 failed'],
    ]);
    expect([(await page(application)).hasFailedRefund, (await read(application)).needsAttention]).toEqual([true, true]);

    await refund(application, 'deposit', 'outside');
    expect(await statement(application)).toContain('Total refunded: $600');
    expect([(await read(application)).needsAttention, account.refunds.length]).toEqual([false, 2]);
  });

  test('a decline finds a dispute whose event was lost, and promises no refund of what the bank took', async () => {
    const application = await paid();
    account.dispute(application.intent, DUE);
    expect((await decide(application, 'declined')).done).toContain('disputed');
    expect(await statement(application)).toContain('Refundable deposit: $500 paid, $500 taken back by the bank');
    expect((await read(application)).checkouts[0].refunds).toEqual([]);
  });

  test('a part that fails is owed, and no more than that part', async () => {
    const application = await paid();
    account.settleRefund(account.refund(application.intent, 4000), 'failed');
    await deliver();
    expect((await refund(application, 'fee')).done).toContain('Refunded $40');
    expect((await read(application)).needsAttention).toBe(false);
  });
});

describe('applying twice', () => {
  test('the second looks like a first, its address is told not to pay, and a payment made anyway goes back', async () => {
    const first = await paid({ refundableDeposit: 'no' });
    const second = await apply({ email: 'ADA@example.com', phone: '917 555 0100' });
    expect([second.totalAmount, await shown(second)]).toEqual([600, 'unpaid']);
    const warning = await mail(second, 'unpaid');
    expect([warning.subject, (await page(linkIn(warning))).reference]).toEqual([
      'You have already applied for a space',
      (await page(first)).reference,
    ]);
    expect(await backend.sql('select from jobs where key like $1 and run_at <= now()', [`%${second.id}`])).toHaveLength(
      1,
    );

    account.pay((await open(second)).sessionId);
    await deliver();
    expect((await statement(second)).slice(0, 2)).toEqual([
      'Application fee: $100 paid, $100 refunded',
      'Refundable deposit: $500 paid',
    ]);
  });

  test('of two paid at the same moment, one is refunded, even under a corrected address', async () => {
    const both = [await apply({ email: 'ada@exmaple.com' }), await apply()];
    for (const application of both) account.pay((await open(application)).sessionId);
    await Promise.all(account.events.splice(0).map(receive));
    expect(account.refunds.map(({ amount }) => amount)).toEqual([60000]);
  });

  test('mail to another address never names the first application', async () => {
    await paid();
    expect((await mail(await apply({ email: 'mal@example.com' }), 'unpaid')).subject).toMatch(/^Finish/);
  });

  test("a stranger with someone's address ends nothing of theirs, and learns nothing even by paying", async () => {
    const own = await apply();
    const { url, sessionId } = await open(own);
    const before = await paid(STRANGER);
    await reconcile();
    expect([await shown(own), (await open(own)).url]).toEqual(['unpaid', url]);
    account.pay(sessionId);
    await deliver();
    const after = await paid({ ...STRANGER, firstName: 'Eve', phone: '212 555 0198' });
    expect(await statement(after)).toEqual(await statement(before));
    expect([await shown(own), account.refunds]).toEqual(['paid', []]);
  });
});

describe('corrections', () => {
  test('dropping the deposit after a cancel closes the dearer checkout, and a made payment stands', async () => {
    const application = await apply();
    await open(application);
    const { sessionId, totalAmount } = await open(application, 'no');
    expect([totalAmount, account.sessions.map(({ status }) => status)]).toEqual([100, ['expired', 'open']]);
    expect(await statement(application)).toEqual(['Application fee: $100', 'Total to pay: $100']);
    account.pay(sessionId);
    expect((await open(application, 'yes')).url).toBeNull();
    expect(await statement(application)).toEqual(['Application fee: $100 paid', 'Total paid: $100']);
  });

  test('an address corrected before paying is the one that Stripe is given', async () => {
    const application = await apply({ email: 'ada@exmaple.com' });
    await open(application);
    await correctAddress(application.token, { email: 'ada@example.com' }, visitor());
    expect(account.sessions[0].status).toBe('expired');
    await open(application);
    expect(account.sessions[1].customer_email).toBe('ada@example.com');
  });

  describe('with a mail server', () => {
    let smtp;
    const subjectsTo = (address) =>
      smtp.inbox.filter(({ recipients }) => recipients.includes(address)).map(({ subject }) => subject);
    beforeEach(async () => {
      const port = await freePort();
      smtp = await startSmtp(port);
      process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
    });
    afterEach(() => ((process.env.SMTP_URL = ''), smtp.stop()));

    test('a corrected address gets one receipt, and the link mailed to the wrong one ends', async () => {
      await changeSetting('payments_enabled', false);
      const key = randomUUID();
      await apply({ email: 'wrong@example.com' }, key);
      await runDueJobs();
      const link = linkIn(smtp.inbox.find(({ recipients }) => recipients.includes('wrong@example.com')));
      expect(await page(link)).toMatchObject({ state: 'nothing-due', email: undefined });
      await expect(correctAddress(link.token, { email: 'mal@example.com' }, visitor())).rejects.toThrow('no longer');

      for (const email of ['ada@exmaple.com', 'ada@example.com', 'ada@example.com']) await apply({ email }, key);
      await runDueJobs();
      expect([subjectsTo('ada@example.com'), await shown(link)]).toEqual([
        ['We received your application for a space'],
        'unknown',
      ]);
    });

    test('a decision that bounced says so, and can be sent to a corrected address', async () => {
      const application = await paid({ email: 'ada@refused.example.com' });
      const deliveries = async () =>
        (await getApplication(application.id)).deliveries.map(({ name, state }) => `${name} ${state}`);
      const isListed = async () => (await listApplications(new URLSearchParams(), 1)).applications[0].isUntold;
      await decide(application, 'declined');
      expect(await deliveries()).toEqual(['The decision waiting']);
      await runDueJobs();
      expect([await deliveries(), await isListed()]).toEqual([
        ['The receipt failed', 'The decision failed', 'Word of the refund failed'],
        true,
      ]);

      const { version } = await read(application);
      await readdressApplication(admin, { id: application.id, version, email: 'ada@example.com' });
      await runDueJobs();
      expect([await deliveries(), await isListed()]).toEqual([['The decision sent'], false]);
      expect(subjectsTo('ada@example.com').sort()).toEqual([
        'About your application for a space',
        'We have refunded $500',
        'We received your application for a space',
      ]);
    });
  });
});

describe('the model', () => {
  const story = fc.record({
    tries: fc.array(step(['cancel', 'expire', 'bounce']), { maxLength: 3 }),
    payment: step(['card', 'bank']),
    after: fc.array(
      step(['ours', 'ours', 'dashboard', 'dashboard', 'settle', 'settle', 'fail', 'dispute', 'verdict', 'decide']),
      { minLength: 3, maxLength: 9 },
    ),
    order: fc.array(fc.nat(), { minLength: 30, maxLength: 30 }),
  });

  const { stripeMoves, someArrive, allArrive, expectStripesSums } = stripeModel(() => account, receive);
  const depositOf = (pick) => (pick % 4 ? 'yes' : 'no');

  const AFTER = {
    ...stripeMoves,
    ours: (application, pick) => mayBeRefused(refund(application, oneOf(['fee', 'deposit'], pick))),
    decide: (application, pick) => mayBeRefused(decide(application, pick % 3 ? 'declined' : 'approved')),
  };

  async function play({ tries, payment, after, order }) {
    Object.assign(account, { events: [], sessions: [], refunds: [], disputes: [] });
    const application = await apply({ buildingAddress: randomUUID() });
    for (const { move, pick, picks } of tries) {
      const { sessionId } = await open(application, depositOf(pick));
      if (move === 'expire') account.expire(sessionId);
      if (move === 'bounce') account.settle(account.pay(sessionId, 'bank').id, false);
      await someArrive(picks);
    }
    const session = account.pay((await open(application, depositOf(payment.pick))).sessionId, payment.move);
    await someArrive(payment.picks);
    if (payment.move === 'bank') account.settle(session.id, true);
    await page(application);
    Object.assign(application, {
      intent: session.payment_intent,
      checkoutId: (await read(application)).checkouts.at(-1).id,
    });

    for (const { move, pick, picks } of after) {
      account.refundStatus = pick % 5 < 2 ? 'pending' : 'succeeded';
      await AFTER[move](application, pick);
      await someArrive(picks);
    }
    await allArrive(order);
    return application;
  }

  async function holds(told) {
    const application = await play(told);
    const { ledger, status, needsAttention, checkouts } = await read(application);
    const balances = balancesOf(ledger);

    // It agrees with Stripe, which took one payment, of what was chosen last, and can take no other.
    expect(balances.map(({ paid }) => paid)).toEqual(depositOf(told.payment.pick) === 'yes' ? [10000, 50000] : [10000]);
    expect(withStatus(account.sessions, 'open')).toEqual([]);
    expectStripesSums(ledger);

    for (const { line, paid, refunded, refunding, held, owedBack } of balances) {
      const ours = checkouts.at(-1).refunds.filter(({ reason, state }) => reason === line && state !== 'failed');
      expect(refunded + refunding).toBeGreaterThanOrEqual(sum(ours));
      expect(refunded + refunding).toBeLessThanOrEqual(paid);
      expect(owedBack).toBeLessThanOrEqual(held);
      if (line === 'deposit' && status === 'declined') expect(owedBack).toBe(held);
      else if (!checkouts.at(-1).refunds.some(({ state }) => state === 'failed')) expect(owedBack).toBe(0);
    }
    expect(needsAttention).toBe(balances.some(({ owedBack }) => owedBack > 0));

    // Everyone is shown the same, and each refund that stands is mailed once.
    const [lines, written] = [await statement(application), await mails(application)];
    expect(linesOf(await getApplication(application.id))).toEqual(lines);
    for (const { text } of written) expect(text).toContain(`\n\n${lines.join('\n')}\n\n`);
    const count = (template) => written.filter(({ name }) => name === template).length;
    expect([count('receipt'), count('refunded')]).toEqual([1, withStatus(account.refunds, 'succeeded').length]);

    await someArrive(told.order.slice(0, 3));
    expect((await read(application)).ledger).toEqual(ledger);
  }

  test(
    'payments, cancels, refunds, failures and disputes, heard of in any order and again, leave the ledger equal to Stripe',
    () => fc.assert(fc.asyncProperty(story, holds), { seed: 16, numRuns: 12 }),
    PROPERTY_TIMEOUT_MS,
  );
});
