/** What stands between a site and the public, in an order in which each can be done. */
export const STEPS = {
  sample: 'Sample data',
  contacts: 'Contacts',
  claims: 'Claims about the business',
  legal: 'Privacy and terms',
  address: 'Public address and HTTPS',
  mail: 'Mail that arrives',
  stripe: 'Stripe’s webhook',
  records: 'City records',
  backup: 'A first backup',
};
export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

/** `at` is when it was last seen to be so. `isUnderWay` says that the site is working on it. */
export type Step = { state: 'open' | 'done' | 'not-needed'; says: string; at?: string; isUnderWay?: boolean };

export const open = (says: string): Step => ({ state: 'open', says });
export const done = (says: string, at?: string): Step => ({ state: 'done', says, at });

export const stepHref = (name: StepName) => `/admin/launch?step=${name}#${name}`;
