import { randomUUID } from 'node:crypto';
import type { Done } from '#lib/domain/admin/outcome';
import { pastedSearch } from '#lib/domain/alerts/read-alert';
import { alertQuery, searchLabel } from '#lib/domain/alerts/saved-search';
import { plural } from '#lib/domain/format';
import { canSendMail } from '#lib/gateways/mail';
import type { Admin } from '#lib/server/admin/current-admin';
import { queueJob } from '#lib/server/jobs/queue-job';
import { previewAlert } from './queries';

/**
 * Queues a mail to the admin that shows an alert for `search`, which is plain English or the address of some results.
 * Nothing is saved. `after(sendQueuedMail)` sends it at once.
 */
export async function trialAlert({ email }: Pick<Admin, 'email'>, search: string): Promise<Done> {
  const filters = pastedSearch(search.trim());
  const { total } = await previewAlert(filters, 0);
  await queueJob('mail', `trial-alert:${randomUUID()}`, { template: 'trial-alert', email, query: alertQuery(filters) });
  const fate = canSendMail() ? `is on its way to ${email}` : 'is in the outbox, since no mail server is set';
  return { done: `A trial alert for ${searchLabel(filters)} (${plural(total, 'space')}) ${fate}.` };
}
