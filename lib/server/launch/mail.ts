import { createHash } from 'node:crypto';
import { mailServerSchema } from '#lib/domain/launch/forms';
import { done, open, stepHref } from '#lib/domain/launch/steps';
import { isPlaceholderAddress } from '#lib/domain/mail/placeholder';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { mayContact } from '#lib/gateways/ask-service';
import { canSendMail, mailServerProblem, smtpServer } from '#lib/gateways/mail';
import { settings } from '#lib/gateways/settings';
import { signToken } from '#lib/server/http/tokens';
import { resumeJobs } from '#lib/server/jobs/held-jobs';
import { awaitedBy } from '#lib/server/mail/held-mail';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { sendAtOnce } from '#lib/server/testing/send-test-mail';
import { connect, UNCHECKED } from './connect';
import { digestOf, proofOf, prove } from './proofs';

const DAY_MS = 86_400_000;
const CODE_DIGITS = 6;

/** The way that a lead takes to the owner. The password is left out, and is tried each time that the page opens. */
function routeOf({ leasing_email }: SiteSettings) {
  const { SMTP_URL, MAIL_FROM } = settings();
  const server = SMTP_URL ? smtpServer(SMTP_URL) : null;
  return [server?.host, server?.port, server?.auth?.user, MAIL_FROM ?? leasing_email, leasing_email];
}

/** The same all day, so that a slow first mail is as good as a second. It is stored nowhere. */
function codeOf(site: SiteSettings, daysAgo: number) {
  const signed = signToken('test-mail', `${digestOf(routeOf(site))} ${Math.floor(Date.now() / DAY_MS) - daysAgo}`);
  return String(createHash('sha256').update(signed).digest().readUInt32BE() % 10 ** CODE_DIGITS).padStart(
    CODE_DIGITS,
    '0',
  );
}

/** Why no test mail can go yet. */
function obstacleFor(site: SiteSettings) {
  if (!settings().SMTP_URL) return 'No mail server is in use, so leads and sign-in links wait unsent.';
  if (!canSendMail()) return 'The site is set to work offline, so the mail server is not contacted.';
  if (isPlaceholderAddress(site.leasing_email))
    return 'The leasing address is a placeholder. Change it under Contacts.';
  const awaited = awaitedBy(site);
  return awaited && `Mail waits until ${awaited}.`;
}

export async function mailStep(site: SiteSettings, isLive: boolean) {
  const obstacle = obstacleFor(site);
  if (obstacle) return open(obstacle);
  const { at, isOutdated } = await proofOf('mail', routeOf(site));
  if (isOutdated) return open('The mail server or an address has changed since a test mail last arrived.');
  if (!at) return open(`No test mail has been seen to arrive at ${site.leasing_email}.`);
  const problem = isLive && (await mailServerProblem(settings().SMTP_URL ?? ''));
  return problem ? open(problem) : done(`A test mail arrived at ${site.leasing_email}.`, at);
}

export async function saveMailServer(input: unknown) {
  const { host, url, sender } = parseInput(mailServerSchema, input);
  const saved = await connect('mail', { SMTP_URL: url, MAIL_FROM: sender }, async () => {
    if (!mayContact(url)) return UNCHECKED;
    const problem = await mailServerProblem(url);
    if (problem) throw new Refusal(`${problem} Nothing was saved.`);
    return `${host} accepts the site’s connection.`;
  });
  // Some mail may have waited only for a real sender.
  await resumeJobs('mail');
  return saved;
}

export async function sendCode() {
  const site = await readSiteSettings();
  const obstacle = obstacleFor(site);
  if (obstacle) throw new Refusal(obstacle);
  const text = `Your code is ${codeOf(site, 0)}\n\nType it in at ${settings().SITE_URL}${stepHref('mail')} within a day, to show that the site’s mail reaches you. If this came to your spam folder, so may your leads.`;
  return { ...(await sendAtOnce(site, site.leasing_email, text)), href: stepHref('mail') };
}

export async function confirmArrival({ code }: Record<string, unknown>) {
  const site = await readSiteSettings();
  const typed = String(code ?? '').replace(/\s/g, '');
  if (typed !== codeOf(site, 0) && typed !== codeOf(site, 1))
    throw new Refusal('That is not the code of a recent test mail through this server.', { field: 'code' });
  await prove('mail', routeOf(site));
  return { done: `A test mail arrived at ${site.leasing_email}.`, href: stepHref('mail') };
}
