import { withoutPrivateLinks } from '#lib/domain/mail/private-links';
import { canSendMail } from '#lib/gateways/mail';
import { isLoopback, settings as environment } from '#lib/gateways/settings';
import type { Client } from '#lib/gateways/supabase/clients';
import { readPage } from '#lib/gateways/supabase/read-page';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { composeMail, templateOf } from './compose-mail';
import { awaitedBy } from './held-mail';

const PAGE_SIZE = 50;

/** Someone who tries the site on their own computer, with no mail server, has no other way to confirm an alert. */
const isTrialSignUp = (template: string) =>
  template === 'confirm-alert' && !canSendMail() && isLoopback(environment().SITE_URL);

/**
 * Mail that has not been sent, newest first. `unwritten` has the jobs that give no mail: they are no longer wanted, or
 * have a `problem`. Only the command line, whose user holds every key anyway, asks for private links.
 */
export async function readOutbox(database: Client, page: number, { showsConfidential = false } = {}) {
  const unsent = database.from('jobs').select('*', { count: 'exact' }).eq('kind', 'mail').neq('state', 'done');
  const [{ rows, ...paging }, settings] = await Promise.all([
    readPage(unsent.order('created_at', { ascending: false }).order('key'), page, PAGE_SIZE),
    readSiteSettings(),
  ]);
  const mails = await Promise.all(rows.map((job) => composeMail(job, settings).catch((error: Error) => error)));

  const entries = [];
  const unwritten = [];
  for (const [index, { id, payload, state, last_error: lastError, created_at: createdAt }] of rows.entries()) {
    const mail = mails[index];
    const template = templateOf({ payload });
    if (!mail || mail instanceof Error) {
      unwritten.push({ id, createdAt, template, problem: mail?.message });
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
  return { ...paging, entries, unwritten, waitsUntil: awaitedBy(settings) };
}
