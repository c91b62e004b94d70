// What the models of applications and of promotions share: all that Stripe, banks and its dashboard can do to a payment.
import fc from 'fast-check';
import { sumOf } from '#lib/domain/ledger/ledger';

const DUE = new Date('2099-03-02T15:00Z');

/** `pick` makes the move's choices, and `picks` says which events arrive after it. */
export const step = (moves) =>
  fc.record({ move: fc.constantFrom(...moves), pick: fc.nat(999), picks: fc.array(fc.nat(), { maxLength: 2 }) });

export const oneOf = (list, pick) => list[pick % list.length];
export const sum = (list, of = ({ amount }) => amount) => list.reduce((total, one) => total + of(one), 0);
export const withStatus = (list, ...statuses) => list.filter(({ status }) => statuses.includes(status));
export const mayBeRefused = (press) => press.catch((error) => expect(error).toMatchObject({ status: 409 }));

/** `accountOf` gives the double's account once it has been started. */
export function stripeModel(accountOf, receive) {
  const stripeMoves = {
    dashboard({ intent }, pick) {
      const account = accountOf();
      const left = account.intent(intent).amount - sum(withStatus(account.refundsOf(intent), 'pending', 'succeeded'));
      const amount = Math.min(left, oneOf([2550, 4000, 10000, 20000, 50000, 55000], pick));
      if (amount > 0 && account.disputes.every(({ status }) => status === 'won')) account.refund(intent, amount);
    },
    settle(_, pick) {
      const made = oneOf(withStatus(accountOf().refunds, 'pending'), pick);
      if (made) accountOf().settleRefund(made, 'succeeded');
    },
    fail(_, pick) {
      const made = oneOf(withStatus(accountOf().refunds, 'pending', 'succeeded'), pick);
      if (made) accountOf().settleRefund(made, 'failed');
    },
    dispute: ({ intent }, pick) =>
      accountOf().disputes[0] ?? accountOf().dispute(intent, DUE, oneOf([undefined, 10000], pick)),
    verdict(_, pick) {
      const [dispute] = withStatus(accountOf().disputes, 'needs_response');
      if (dispute) accountOf().settleDispute(dispute, oneOf(['won', 'lost'], pick));
    },
  };

  return {
    stripeMoves,

    /** Some of the events so far arrive together, old and repeated ones among them. */
    someArrive(picks) {
      const { events } = accountOf();
      return Promise.all(events.length > 0 ? picks.map((pick) => receive(oneOf(events, pick))) : []);
    },

    allArrive(order) {
      const shuffled = accountOf().events.map((event, at) => [oneOf(order, at), event]);
      return Promise.all(shuffled.sort(([a], [b]) => a - b).map(([, event]) => receive(event)));
    },

    expectStripesSums(ledger) {
      const { sessions, refunds, disputes } = accountOf();
      expect(['paid', 'refunded', 'refunding', 'disputed'].map((kind) => sumOf(ledger, { kind }))).toEqual([
        sum(sessions, (one) => (one.payment_status === 'paid' ? one.amount_total : 0)),
        sum(withStatus(refunds, 'succeeded')),
        sum(withStatus(refunds, 'pending')),
        sum(withStatus(disputes, 'needs_response', 'lost')),
      ]);
    },
  };
}
