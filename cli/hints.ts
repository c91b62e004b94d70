// What the site says is for admins, and names no setting or command. On a terminal, these are added.
const HINTS: [RegExp, string][] = [
  [/set to work offline/, 'OFFLINE is set.'],
  [/is a private address/, 'FETCH_ALLOW_HOSTS can allow it.'],
  [/Stripe’s keys/, 'Or set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.'],
  [
    /secret does not open the stored/,
    'Put the earlier ENCRYPTION_KEY, APP_SECRET or secrets.json back, or give the earlier secret or the recovery phrase to the command `keys unlock`. If all are lost, `keys reset` goes on without that data.',
  ],
];

export const withHints = (message: string) =>
  [message, ...HINTS.flatMap(([pattern, hint]) => (pattern.test(message) ? hint : []))].join(' ');
