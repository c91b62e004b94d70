import { randomUUID } from 'node:crypto';
import { checkStripe } from '#lib/gateways/stripe';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { addAdmin } from '#lib/server/admin/accounts';
import { adminOf } from '#lib/server/admin/current-admin';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { startStripe } from '../../../e2e/stripe/double';
import { runCli } from '../../../e2e/support/data-folder';
import { applicationDesk, FORM } from '../../../supabase/tests/applications';
import { testBackend, importCsv, signedIn, uploaded } from '../../../supabase/tests/backend';
import { readPaymentOutcome } from './payment-outcome';
import { listApplications } from './queries';
import { receiveEvent } from '#lib/server/ledger/receive-event';
import { openDocument, revealIdentity } from './reveal';
import { checkWithStripe, decideApplication } from './review';
import { submitApplication } from './submit-application';
import { recordCheckout } from '#lib/server/ledger/sync-checkout';

// Outside a request there is no cookie to sign in with.
jest.mock('../admin/session', () => ({ requireAdmin: async () => admin }));

const PDF = Buffer.from('%PDF-1.7 a statement');

const backend = testBackend();
let stripe, account, admin, startingEnv;

const {
  visitor,
  apply,
  open,
  read,
  states,
  refunds,
  shown,
  decide,
  receive,
  deliver,
  reconcile,
  mails,
  mailNames,
  paid,
  refund,
} = applicationDesk(backend, () => ({ stripe, admin }));
const refundDeposit = async (application) => (await refund(application, 'deposit')).done;

const upload = async (name, bytes) => ({ ...(await uploaded(bytes)), name });

beforeAll(async () => {
  stripe = await startStripe();
  account = stripe.account;
  await addAdmin('admin@example.com', 'a-test-password');
  admin = await adminOf(await signedIn('admin@example.com'));
  startingEnv = { ...process.env, ...stripe.env, ENCRYPTION_KEY: '' };
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
afterAll(() => stripe.stop());

describe('the switches', () => {
  test('APPLY is on while the sample data is there, until the operator chooses', async () => {
    const isOpen = async () => (await readSiteSettings()).applications_enabled;
    const clearSample = () => backend.sql('select clear_sample_data()');
    const addSample = () => backend.sql(`insert into sources (name, is_sample) values ('Sample catalogue', true)`);
    expect(await isOpen()).toBe(false);
    await expect(apply()).rejects.toMatchObject({ status: 403 });
    expect(await submitApplication(FORM, visitor(), true)).toMatchObject({ status: 'submitted' });
    await addSample();
    expect(await isOpen()).toBe(true);
    await clearSample();
    expect(await isOpen()).toBe(false);

    await addSample();
    await changeSetting('applications_enabled', true);
    await clearSample();
    expect(await isOpen()).toBe(true);
  });

  test('the settings command refuses payments without keys, and reads a number of days', async () => {
    const settings = (...args) => runCli(['settings', ...args], { DATA_DIR: backend.dataDir });
    expect(await settings('payments_enabled', 'true')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET'),
    });
    expect((await settings('application_retention_days', '30')).stdout).toBe('application_retention_days = 30\n');
    expect((await readSiteSettings()).payments_enabled).toBe(false);
  });
});

describe('with keys', () => {
  beforeEach(async () => {
    Object.assign(process.env, startingEnv);
    Object.assign(account, { sessions: [], refunds: [], events: [], refundStatus: 'succeeded' });
    Object.assign(stripe, { fault: null, received: [] });
    await backend.sql('truncate applications, ledger_entries, jobs cascade');
    await backend.sql(`select change_settings('{"applications_enabled": true, "payments_enabled": true}')`);
  });

  test('the check tells a working key from a wrong one and from none, and never quotes it', async () => {
    expect(await checkStripe()).toMatchObject({ state: 'working', message: expect.stringContaining('test mode') });
    process.env.STRIPE_SECRET_KEY = 'sk_test_wrong';
    expect(await checkStripe()).toEqual({ state: 'failing', message: 'Stripe does not accept the site’s secret key.' });
    process.env.STRIPE_SECRET_KEY = '';
    expect((await checkStripe()).state).toBe('not-set-up');
  });

  describe('applying', () => {
    test('with payments off, it is submitted, and both mails hold none of its answers', async () => {
      await changeSetting('payments_enabled', false);
      const application = await apply({ monthlySalary: '7777', criminalHistory: 'yes', homeAddress: '9 Hidden Ln' });
      expect(application).toMatchObject({ status: 'submitted', totalAmount: 0, token: null });
      expect((await read(application)).answers).not.toHaveProperty('criminalHistory');
      const [notice, receipt] = await mails(application);
      expect([notice.to.address, receipt.to.address]).toEqual(['leasing@example.com', 'ada@example.com']);
      expect(notice.text + receipt.text).not.toMatch(/\b7777\b|Hidden/);
      expect(receipt.subject + receipt.text).not.toMatch(/Okafor|Jay St/);
      expect(stripe.received).toEqual([]);
    });

    test('the criminal-history answer is kept once its setting is on', async () => {
      await changeSetting('criminal_history_enabled', true);
      expect((await read(await apply({ criminalHistory: 'no' }))).answers.criminalHistory).toBe('no');
    });

    test('only an admin may use test mode, which skips the payment', async () => {
      await expect(apply({ isTest: true })).rejects.toMatchObject({ status: 403 });
      const application = await submitApplication({ ...FORM, isTest: true }, visitor(), true);
      expect(await read(application)).toMatchObject({ status: 'submitted', isTest: true });
    });

    test('a double press is one application, and a correction after a lost reply replaces its answers', async () => {
      const key = randomUUID();
      const [first, second] = await Promise.all([apply({}, key), apply({}, key)]);
      expect(second).toEqual(first);
      await open(first);
      expect(await apply({ lastName: 'Okafor-Li', refundableDeposit: 'no' }, key)).toEqual({
        ...first,
        totalAmount: 100,
      });
      expect((await read(first)).answers).toMatchObject({ lastName: 'Okafor-Li', refundableDeposit: 'no' });
      await decide(first, 'approved');
      await expect(apply({ lastName: 'Other' }, key)).rejects.toMatchObject({ status: 409 });
      await expect(apply({}, '1')).rejects.toThrow('random UUID');
      expect(await backend.sql('select id from applications')).toHaveLength(1);
    });

    test('a robot is answered and not stored, and one address is limited to 30 an hour', async () => {
      expect((await apply({ leaveEmpty: 'spam' })).status).toBe('submitted');
      const send = () => submitApplication(FORM, new Headers({ 'x-forwarded-for': '203.0.113.9' }), false);
      await send();
      await backend.sql(`update rate_limits set hits = 30 where scope = 'application'`);
      await expect(send()).rejects.toMatchObject({ status: 429 });
      expect(await backend.sql('select id from applications')).toHaveLength(1);
    });

    test('a sample listing takes no real money', async () => {
      await importCsv('Address,Area,Rent,Status\n20 Jay St,DUMBO,3000,Available');
      const [{ id: listingId }] = await backend.sql('update listings set is_sample = true returning id');
      const earlier = await apply({ listingId });
      Object.assign(process.env, { STRIPE_SECRET_KEY: 'sk_live_unused', STRIPE_API_ORIGIN: '' });
      await expect(apply({ listingId })).rejects.toThrow('sample listing');
      await expect(open(earlier)).rejects.toMatchObject({ status: 409 });
      await backend.sql('update listings set is_sample = false');
    });

    test('a space that has been leased takes no application, and no payment for an earlier one', async () => {
      const sheet = (status) => importCsv(`Address,Area,Rent,Status\n20 Jay St,DUMBO,3000,${status}`);
      await sheet('Available');
      const [{ id: listingId }] = await backend.sql('select id from listings');
      const application = await apply({ listingId });
      await open(application);
      await sheet('Leased');
      await reconcile();
      expect(await states(application)).toEqual(['expired']);
      await expect(apply({ listingId })).rejects.toThrow('no longer on the market');
      await expect(open(application)).rejects.toThrow('no longer on the market');
      expect(account.sessions.map(({ status }) => status)).toEqual(['expired']);
      expect([await shown(application), await mailNames(application)]).toEqual(['lapsed', []]);
    });

    describe('with two spaces', () => {
      let listingId, otherId;
      beforeAll(async () => {
        await importCsv('Address,Area,Rent,Status\n45 Main St,DUMBO,3000,Available\n55 Water St,DUMBO,4000,Available', {
          source: 'second',
        });
        const rows = await backend.sql(`select id from listings where address ~ '^(45|55) '`);
        expect(rows).toHaveLength(2);
        [listingId, otherId] = rows.map(({ id }) => id);
      });

      test('a second payment is refunded for the same space, and not for another', async () => {
        const all = [await paid({ listingId }), await paid({ listingId: otherId }), await paid({ listingId })];
        expect(await Promise.all(all.map(refunds))).toEqual([[], [], ['duplicate 60000 succeeded']]);
      });

      test('a second try is the same application when its listing was merged into another, and not for another space', async () => {
        const key = randomUUID();
        await apply({ listingId: otherId }, key);
        await expect(apply({ listingId }, key)).rejects.toMatchObject({ status: 409 });
        await expect(apply({}, key)).rejects.toMatchObject({ status: 409 });
        await backend.sql('update listings set merged_into = $1 where id = $2', [otherId, listingId]);
        expect((await apply({ listingId }, key)).status).toBe('awaiting_payment');
        expect(await backend.sql('select id from applications')).toHaveLength(1);
      });
    });
  });

  describe('paying', () => {
    test.each([
      ['no', [['Application fee', 10000]]],
      [
        'yes',
        [
          ['Application fee', 10000],
          ['Refundable deposit', 50000],
        ],
      ],
    ])('the server sets the amounts, with the deposit %s', async (refundableDeposit, lines) => {
      const { sessionId } = await open(await apply({ refundableDeposit, totalAmount: 1 }));
      expect(account.lines.get(sessionId).map((line) => [line.description, line.amount_total])).toEqual(lines);
    });

    test('presses that race share one checkout, and none is offered once it is paid', async () => {
      const application = await apply();
      const starts = await Promise.all([open(application), open(application), open(application)]);
      expect(account.sessions).toHaveLength(1);
      expect(starts.map(({ url }) => url)).toEqual(Array(3).fill(account.sessions[0].url));
      account.pay(starts[0].sessionId);
      expect((await open(application)).url).toBeNull();
      expect(account.sessions).toHaveLength(1);
    });

    test.each(['down', 'lost-reply', 'error'])(
      'when Stripe is %s, the next try makes the only session',
      async (fault) => {
        const application = await apply();
        stripe.fault = fault;
        await expect(open(application)).rejects.toThrow('Stripe');
        expect(await mailNames(application)).toEqual(['unpaid']);
        stripe.fault = null;
        const { url } = await open(application);
        expect(account.sessions.map((session) => session.url)).toEqual([url]);
      },
    );

    test('the page claims only what Stripe says', async () => {
      const application = await apply();
      const { sessionId } = await open(application);
      const byId = async (session_id) =>
        (await readPaymentOutcome(new URLSearchParams({ session_id }), visitor())).state;
      expect([await byId(sessionId), await byId('cs_test_other'), await byId('')]).toEqual([
        'unpaid',
        'unknown',
        'unknown',
      ]);
      expect(await shown({ token: `${application.token}x` })).toBe('unknown');
      account.pay(sessionId, 'bank');
      stripe.fault = 'down';
      expect(await byId(sessionId)).toBe('unconfirmed');
      stripe.fault = null;
      expect(await byId(sessionId)).toBe('processing');
      expect((await open(application)).url).toBeNull();
      await expect(decide(application, 'declined')).rejects.toThrow('under way');
      account.settle(sessionId, false);
      expect(await byId(sessionId)).toBe('failed');
      expect(await mailNames(application)).toContain('payment-failed');
    });

    test('a payment that Stripe took and the database refused gets the warning, and is found later', async () => {
      const application = await apply();
      account.pay((await open(application)).sessionId);
      await backend.sql(`alter table checkouts add constraint broken check (state <> 'paid')`);
      expect(await shown(application)).toBe('unrecorded');
      await backend.sql('alter table checkouts drop constraint broken');
      await reconcile();
      expect(await read(application)).toMatchObject({ status: 'submitted' });
      expect(await backend.sql('select id from checkouts where check_at is not null')).toEqual([]);
    });

    test('a forged event is refused, and one about another site changes nothing', async () => {
      const application = await apply();
      account.pay((await open(application)).sessionId);
      const { payload, signature } = stripe.sign(account.events.pop());
      await expect(receiveEvent(Buffer.from(`${payload} `), signature)).rejects.toMatchObject({ status: 400 });

      const other = account.pay(account.open('', [{ description: 'A mug', amount_total: 900 }], {}).id);
      account.refund(other.payment_intent, 900);
      stripe.received = [];
      await deliver();
      expect(stripe.received).toEqual([]);
      expect(await states(application)).toEqual(['open']);
    });

    test('a decision, or turning payments off, closes the open checkout', async () => {
      const [declined, waived] = [await apply(), await apply()];
      await Promise.all([open(declined), open(waived)]);
      await decide(declined, 'declined');
      await changeSetting('payments_enabled', false);
      expect(await shown(waived)).toBe('waived');
      expect((await open(waived)).url).toBeNull();
      expect(account.sessions.map(({ status }) => status)).toEqual(['expired', 'expired']);
      expect([await mailNames(declined), await mailNames(waived)]).toEqual([['decision'], ['notice', 'receipt']]);
    });

    test('with the keys taken away, open checkouts hold nothing up, and are followed once the keys are back', async () => {
      const [declined, waived] = [await apply(), await apply()];
      const { sessionId } = await open(declined);
      await open(waived);
      Object.assign(process.env, { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' });
      expect((await decide(declined, 'declined')).done).toContain('could not be closed');
      expect(await shown(waived)).toBe('waived');
      await open(waived);
      expect((await read(waived)).status).toBe('submitted');
      account.pay(sessionId);
      await reconcile();
      expect(await backend.sql(`select id from jobs where kind = 'checkout'`)).toEqual([]);

      Object.assign(process.env, startingEnv);
      await reconcile();
      expect([await states(declined), await states(waived)]).toEqual([['paid'], ['expired']]);
      expect((await read(declined)).status).toBe('declined');
    });

    test('should two payments happen anyway, the second is refunded in full and the operator is told', async () => {
      const application = await apply();
      const first = await open(application);
      await backend.sql(`update checkouts set state = 'expired'`);
      const second = await open(application);
      for (const { sessionId } of [first, second]) account.pay(sessionId);
      await Promise.all([...account.events, ...account.events].map(receive));
      await deliver();
      expect(account.refunds.map(({ amount }) => amount)).toEqual([60000]);
      expect(await refunds(application)).toEqual(['duplicate 60000 succeeded']);
      expect(await mailNames(application)).toEqual(['notice', 'paid-twice', 'receipt', 'refunded']);
    });

    test('an answer from Stripe that was overtaken on its way undoes nothing', async () => {
      const application = await paid();
      const seenAs = (state) => ({ state: 'paid', refunds: [{ stripe_id: 're_1', state, amount_cents: 100 }] });
      for (const seen of [
        seenAs('failed'),
        seenAs('succeeded'),
        seenAs('pending'),
        { state: 'open' },
        { state: 'processing' },
      ])
        await recordCheckout(application.checkoutId, seen);
      expect([await states(application), await refunds(application)]).toEqual([['paid'], ['stripe 100 failed']]);
    });
  });

  describe('refunding', () => {
    test('two presses at once refund the deposit once, and keep the fee', async () => {
      const application = await paid();
      const presses = await Promise.allSettled([refundDeposit(application), refundDeposit(application)]);
      expect(presses.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      await deliver();
      expect(account.refunds.map(({ amount }) => amount)).toEqual([50000]);
      expect(await mailNames(application)).toEqual(['notice', 'receipt', 'refunded']);
    });

    test('a refund whose reply was lost is found, not sent again', async () => {
      const application = await paid();
      stripe.fault = 'lost-reply';
      expect(await refundDeposit(application)).toContain('has not confirmed');
      Object.assign(stripe, { fault: null, received: [] });
      await reconcile();
      expect(await refunds(application)).toEqual(['deposit 50000 succeeded']);
      expect(stripe.received.filter((request) => request.startsWith('POST'))).toEqual([]);
    });

    test('one that is pending cannot be repeated, and one that fails is flagged and can be', async () => {
      const application = await paid();
      account.refundStatus = 'pending';
      await refundDeposit(application);
      await expect(refundDeposit(application)).rejects.toThrow('Nothing was refunded');
      expect(await mailNames(application)).toEqual(['notice', 'receipt']);

      account.settleRefund(account.refunds[0], 'failed');
      await reconcile();
      expect((await read(application)).needsAttention).toBe(true);
      expect((await mails(application)).find(({ name }) => name === 'refund-failed').text).toContain(
        'expired or canceled card',
      );

      stripe.fault = 'rejects';
      await expect(refundDeposit(application)).rejects.toThrow('charge_disputed');
      stripe.fault = null;
      account.refundStatus = 'succeeded';
      await refundDeposit(application);
      expect((await read(application)).needsAttention).toBe(false);
      expect(await refunds(application)).toEqual(
        ['failed', 'failed', 'succeeded'].map((state) => `deposit 50000 ${state}`),
      );
    });

    test('a test payment that the present key does not know is not said to be on its way back', async () => {
      const application = await paid();
      account.sessions = [];
      await expect(refundDeposit(application)).rejects.toThrow('test payment');
      expect(await refunds(application)).toEqual([]);
    });

    test('a press made before a refund in the dashboard was heard of refunds nothing, and the next is right', async () => {
      const application = await paid();
      account.refund(application.intent, 20000);
      await expect(refundDeposit(application)).rejects.toThrow('amounts have changed');
      expect(await refundDeposit(application)).toContain('Refunded $300');
      expect(await refunds(application)).toEqual(['stripe 20000 succeeded', 'deposit 30000 succeeded']);
    });
  });

  test('a dispute is listed and mailed once, and holds the deposit until it is won', async () => {
    const application = await paid();
    const told = async () => (await mails(application)).filter(({ name }) => name === 'disputed');
    const listed = async () => (await listApplications(new URLSearchParams('view=disputed'), 1)).applications.length;
    const dispute = account.dispute(application.intent, new Date('2027-03-02T04:00Z'));
    await Promise.all([...account.events, ...account.events.splice(0)].map(receive));
    expect(await told()).toMatchObject([
      {
        to: { address: 'leasing@example.com' },
        subject: 'Dispute to answer: $600',
        text: expect.stringMatching(/product not received.*before Mar 1, 2027/),
      },
    ]);
    expect([await listed(), (await admin.database.rpc('count_tasks', { stale_days: 45 })).data.disputes]).toEqual([
      1, 1,
    ]);
    await expect(refundDeposit(application)).rejects.toThrow('disputed');

    account.settleDispute(dispute, 'won');
    await checkWithStripe(admin, application);
    await backend.sql(`select record_disputes($1, '[]', now() - interval '1 minute')`, [application.checkoutId]);
    expect([await listed(), await told()]).toMatchObject([0, [{ subject: 'Dispute won: $600' }]]);
    expect(await refundDeposit(application)).toContain('Refunded $500');
  });

  test('the second of two admins to decide is refused, and a decision that was changed is mailed once', async () => {
    const application = await paid();
    const { version } = await read(application);
    await decideApplication(admin, { ...application, version, decision: 'approved' });
    await expect(decideApplication(admin, { ...application, version, decision: 'declined' })).rejects.toMatchObject({
      field: 'version',
    });
    await decide(application, 'declined');
    const decisions = (await mails(application)).filter(({ name }) => name === 'decision');
    expect(decisions.map(({ text }) => text)).toEqual([expect.stringContaining('was not accepted')]);
  });

  test('the list shows and counts the applications that match every word', async () => {
    await Promise.all([paid(), apply(), apply({ lastName: 'Reyes', suiteNumber: '4R' })]);
    async function list(query, page = 1) {
      const { applications, views } = await listApplications(new URLSearchParams(query), page);
      return [
        applications.length,
        Object.fromEntries(views.flatMap(({ name, count }) => (count ? [[name, count]] : []))),
      ];
    }
    const everything = { all: 3, submitted: 1, awaiting_payment: 2 };
    expect(await list('')).toEqual([3, everything]);
    expect(await list('view=submitted')).toEqual([1, everything]);
    expect(await list('view=attention')).toEqual([0, everything]);
    expect(await list('', 2)).toEqual([0, everything]);
    expect(await list('q=REYES+jay')).toEqual([1, { all: 1, awaiting_payment: 1 }]);
    expect(await list('q=20+Jay+St,+4R')).toEqual([1, { all: 1, awaiting_payment: 1 }]);
    expect(await list('q=%25')).toEqual([0, {}]);
  });

  describe('identity numbers and documents', () => {
    const IDENTITY = { ssn: '987-65-4320', dob: '1990-04-02', einNumber: '12-3456789' };

    test('a reveal is recorded', async () => {
      const application = await apply(IDENTITY);
      expect(await revealIdentity(admin, application.id)).toEqual(IDENTITY);
      expect(
        await backend.sql('select admin_email from admin_changes where href like $1', [`%${application.id}`]),
      ).toEqual([{ admin_email: 'admin@example.com' }]);
    });

    test('a document is judged by its content, and one left by a refused application is deleted', async () => {
      const supportingDocuments = [await upload('a.pdf', PDF), await upload('b.pdf', Buffer.from('<script>'))];
      await expect(apply({ supportingDocuments })).rejects.toMatchObject({ field: 'supportingDocuments' });
      const [{ id }] = await backend.sql(
        `update application_documents set created_at = now() - interval '2 hours' returning id`,
      );
      await runDueJobs({ withSchedules: true });
      expect(await privateBucket.get(`applications/${id}`)).toBeNull();
      expect(await backend.sql('select id from applications')).toEqual([]);
    });

    test('both are purged after the retention period, and the rest is kept', async () => {
      await changeSetting('application_retention_days', 90);
      const withDocument = async (days) => {
        const { id } = await apply({ ...IDENTITY, supportingDocuments: [await upload('tax "25".html', PDF)] });
        await backend.sql('update applications set created_at = now() - make_interval(days => $2) where id = $1', [
          id,
          days,
        ]);
        const [document] = await backend.sql('select id from application_documents where application_id = $1', [id]);
        return { id, documentId: document.id };
      };
      const [recent, old] = [await withDocument(89), await withDocument(91)];
      await runDueJobs({ withSchedules: true });

      const { file, name } = await openDocument(admin, recent.documentId);
      expect([await file.text(), name.slice(9)]).toEqual([PDF.toString(), 'tax _25_.pdf']);
      expect(await revealIdentity(admin, recent.id)).toEqual(IDENTITY);
      await expect(revealIdentity(admin, old.id)).rejects.toMatchObject({ status: 404 });
      expect(await privateBucket.get(`applications/${old.documentId}`)).toBeNull();
      expect(await backend.sql('select id from application_documents')).toEqual([{ id: recent.documentId }]);
      expect((await read(old)).answers.lastName).toBe('Okafor');
    });
  });
});
