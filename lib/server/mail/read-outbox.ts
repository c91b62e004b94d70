import { withoutPrivateLinks } from '#lib/domain/mail/private-links';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { canSendMail } from '#lib/gateways/mail';
import { isLoopback, settings as environment } from '#lib/gateways/settings';
import type { Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { composeMail, templateOf } from './compose-mail';
import { awaitedBy } from './held-mail';

const PAGE_SIZE = 50;
const COUNTED_AT_ONCE = 1000;
const COMPOSED_AT_ONCE = 10;

const SIGN_UPS = [
  'confirm-alert',
  'inquiry-receipt',
  'tenant-link',
  'tour-hold',
  'landlord-invitation',
  'landlord-sign-in',
  'submission-approved',
];

/** Someone who tries the site on their own computer, with no mail server, has no other way to follow these links. */
const isTrialSignUp = (template: string) =>
  SIGN_UPS.includes(template) && !canSendMail() && isLoopback(environment().SITE_URL);

const tryComposing = (job: Row<'jobs'>, settings: SiteSettings) =>
  composeMail(job, settings).catch((error: Error) => error);

/** Whom a mail job is for, where it can still be written. */
export async function recipientOf(job: Row<'jobs'>) {
  const mail = await tryComposing(job, await readSiteSettings());
  return mail instanceof Error ? undefined : mail?.to.address;
}

async function composeAll(jobs: Row<'jobs'>[], settings: SiteSettings) {
  const composed = [];
  for (let start = 0; start < jobs.length; start += COMPOSED_AT_ONCE) {
    const some = jobs.slice(start, start + COMPOSED_AT_ONCE);
    composed.push(...(await Promise.all(some.map(async (job) => ({ job, mail: await tryComposing(job, settings) })))));
  }
  return composed;
}

/** Waiting jobs whose mail will never go. They are looked for among the oldest, where it goes out of date. */
export async function unwantedMail(database: Client) {
  const waiting = database.from('jobs').select().match({ kind: 'mail', state: 'waiting', is_dismissed: false });
  const jobs = await resultOf(waiting.order('created_at').order('key').limit(COUNTED_AT_ONCE));
  return (await composeAll(jobs, await readSiteSettings())).flatMap(({ job, mail }) => (mail ? [] : job));
}

/** The outbox's mail whose last try failed. Only the newest page is checked for mail that is no longer wanted. */
export async function countFailedMail(database: Client) {
  const unsent = database.from('jobs').select('*', { count: 'exact' }).match({ kind: 'mail', is_dismissed: false });
  const failed = unsent.neq('state', 'done').not('last_error', 'is', null).order('created_at', { ascending: false });
  const { rows, total } = await readPage(failed, 1, PAGE_SIZE);
  if (total === 0) return 0;
  return total - (await composeAll(rows, await readSiteSettings())).filter(({ mail }) => !mail).length;
}

/**
 * Mail that is still to be sent, newest first. One that is dismissed or no longer wanted is neither shown nor counted.
 * `unwritten` has the jobs that have a `problem`. Only the command line, whose user holds every key anyway, asks for
 * private links.
 */
export async function readOutbox(database: Client, page: number, { showsConfidential = false } = {}) {
  const unsent = () =>
    database
      .from('jobs')
      .select('*', { count: 'exact' })
      .match({ kind: 'mail', is_dismissed: false })
      .neq('state', 'done')
      .order('created_at', { ascending: false })
      .order('key');
  const settings = await readSiteSettings();
  const wanted = [];
  let hasMore = true;
  // Only writing a mail tells whether it is wanted, so a very long queue is read no further than this page needs.
  for (let batch = 1; hasMore && wanted.length <= page * PAGE_SIZE; batch++) {
    const { rows, total } = await readPage(unsent(), batch, COUNTED_AT_ONCE);
    for (const { job, mail } of await composeAll(rows, settings)) if (mail) wanted.push({ job, mail });
    hasMore = total > batch * COUNTED_AT_ONCE;
  }

  const entries = [];
  const unwritten = [];
  for (const { job, mail } of wanted.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
    const { id, state, last_error: lastError, created_at: createdAt } = job;
    const template = templateOf(job);
    if (mail instanceof Error) {
      unwritten.push({ id, createdAt, template, problem: mail.message });
    } else {
      const showsLinks = showsConfidential || isTrialSignUp(template);
      const waitsUntil = state === 'waiting' ? awaitedBy(settings, mail) : null;
      entries.push({
        id,
        createdAt,
        state,
        lastError,
        waitsUntil,
        mail: showsLinks ? mail : withoutPrivateLinks(mail),
      });
    }
  }
  return {
    page,
    pageSize: PAGE_SIZE,
    total: wanted.length,
    hasMore,
    entries,
    unwritten,
    waitsUntil: awaitedBy(settings),
  };
}
