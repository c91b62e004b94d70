import { randomUUID } from 'node:crypto';
import { entriesOf } from '#lib/domain/ledger/checkout';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readApplication } from '#lib/server/applications/application-row';
import { openCheckout } from '#lib/server/applications/open-checkout';
import { readPaymentOutcome } from '#lib/server/applications/payment-outcome';
import { receiveEvent } from '#lib/server/ledger/receive-event';
import { refundLine } from '#lib/server/applications/refunds';
import { decideApplication } from '#lib/server/applications/review';
import { submitApplication } from '#lib/server/applications/submit-application';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { composeMail } from '#lib/server/mail/compose-mail';
import { readSiteSettings } from '#lib/server/site/site-settings';

export const FORM = {
  buildingAddress: '20 Jay St',
  desiredLeaseLength: '1 year',
  moveInDate: '2099-02-01',
  firstName: 'Ada',
  lastName: 'Okafor',
  email: 'ada@example.com',
  phone: '(718) 555-0142',
  signature: 'Ada Okafor',
  refundableDeposit: 'yes',
};

/** What applicants, the admin and Stripe do. `parties` gives `{ stripe, admin }` once they have been started. */
export function applicationDesk(backend, parties) {
  const visitor = (key = randomUUID()) => new Headers({ 'idempotency-key': key, 'x-forwarded-for': randomUUID() });
  const apply = (changes = {}, key) => submitApplication({ ...FORM, ...changes }, visitor(key), false);
  const open = ({ token }, refundableDeposit) => openCheckout({ token, refundableDeposit }, visitor());
  const read = ({ id }) => readApplication(serviceClient(), id);
  const page = ({ token }) => readPaymentOutcome(new URLSearchParams({ token }), visitor());

  function receive(event) {
    const { payload, signature } = parties().stripe.sign(event);
    return receiveEvent(Buffer.from(payload), signature);
  }
  async function deliver() {
    for (const event of parties().stripe.account.events.splice(0)) await receive(event);
  }

  /** The mails that would go out now, by template. */
  async function mails({ id }) {
    const jobs = await backend.sql(`select * from jobs where payload ->> 'applicationId' = $1 order by key`, [id]);
    const settings = await readSiteSettings();
    const written = await Promise.all(jobs.map(async (job) => ({ job, mail: await composeMail(job, settings) })));
    return written.flatMap(({ job, mail }) => (mail ? { ...mail, name: job.payload.template.slice(12) } : []));
  }

  return {
    visitor,
    apply,
    open,
    read,
    page,
    receive,
    deliver,
    mails,
    mailNames: async (application) => (await mails(application)).map(({ name }) => name),
    shown: async (application) => (await page(application)).state,
    states: async (application) => (await read(application)).checkouts.map(({ state }) => state),
    refunds: async (application) =>
      (await read(application)).checkouts.flatMap(({ refunds }) =>
        refunds.map((one) => `${one.reason} ${one.amount} ${one.state}`),
      ),
    decide: async (application, decision) =>
      decideApplication(parties().admin, { id: application.id, decision, version: (await read(application)).version }),

    /** Presses a line's button on a page that has just been loaded. */
    async refund({ id, checkoutId }, line, via) {
      const seenEntries = entriesOf(await read({ id }), checkoutId).length;
      return refundLine(parties().admin, { id, checkoutId, line, seenEntries, via });
    },

    /** Runs the schedule as it would once every wait has passed. */
    async reconcile() {
      await backend.sql('update checkouts set check_at = now() where check_at is not null');
      await runDueJobs({ withSchedules: true });
    },

    async paid(changes) {
      const { id, token } = await apply(changes);
      const { payment_intent } = parties().stripe.account.pay((await open({ token })).sessionId);
      await deliver();
      return { id, token, intent: payment_intent, checkoutId: (await read({ id })).checkouts[0].id };
    },
  };
}
