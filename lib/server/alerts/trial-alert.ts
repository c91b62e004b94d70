import { randomUUID } from 'node:crypto';
import type { Done } from '#lib/domain/admin/outcome';
import { pastedSearch } from '#lib/domain/alerts/read-alert';
import { alertQuery, searchLabel } from '#lib/domain/alerts/saved-search';
import { newYorkDate } from '#lib/domain/calendar';
import { plural } from '#lib/domain/format';
import type { Admin } from '#lib/server/admin/current-admin';
import { queueJob } from '#lib/server/jobs/queue-job';
import { isUnmailable, mailWaitsUntil, PlaceholderRecipient } from '#lib/server/mail/held-mail';
import { previewAlert } from './queries';

/**
 * Queues a mail to the admin that shows an alert for `search`, which is plain English or the address of some results.
 * Nothing is saved. `after(sendQueuedMail)` sends it at once.
 */
export async function trialAlert({ email }: Pick<Admin, 'email'>, search: string): Promise<Done> {
  if (isUnmailable(email)) throw new PlaceholderRecipient(email);
  const filters = pastedSearch(search.trim(), newYorkDate(new Date()));
  const { total } = await previewAlert(filters, 0);
  await queueJob('mail', `trial-alert:${randomUUID()}`, { template: 'trial-alert', email, query: alertQuery(filters) });
  const awaited = await mailWaitsUntil();
  const fate = awaited ? `is in the outbox until ${awaited}` : `is on its way to ${email}`;
  return { done: `A trial alert for ${searchLabel(filters)} (${plural(total, 'space')}) ${fate}.` };
}
