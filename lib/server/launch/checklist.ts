import { feesOf, isFree } from '#lib/domain/applications/fees';
import { contactsStep } from '#lib/domain/launch/contacts';
import { done, open, type Step, type StepName } from '#lib/domain/launch/steps';
import { pricesIn } from '#lib/domain/promotions/promotion';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listAdmins } from '#lib/server/admin/accounts';
import { readBackupStatus } from '#lib/server/backups/status';
import { phraseState } from '#lib/server/keys/phrase';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { addressStep } from './address';
import { claimsStep, legalStep } from './confirmations';
import { mailStep } from './mail';
import { recordsStep } from './records';
import { stripeStep } from './stripe';

async function sampleStep() {
  const sources = await resultOf(serviceClient().from('sources').select('id').eq('is_sample', true));
  return sources.length > 0
    ? open('The site shows made-up spaces, buildings and market figures.')
    : done('The site has no sample data.');
}

async function backupStep() {
  const { lastGood, warning, isRunning } = await readBackupStatus();
  if (lastGood && !warning)
    return (await phraseState()) === 'ungiven'
      ? open(
          'A backup was made, but you have not written down the recovery phrase, which a new server needs to open all of it.',
        )
      : done('A backup was made, and proved by opening it.', lastGood.at);
  return isRunning
    ? { ...open('A backup is being made.'), isUnderWay: true }
    : open(warning ?? 'No backup has been made.');
}

const isSelling = (site: SiteSettings) => (site.payments_enabled && !isFree(feesOf(site))) || pricesIn(site).length > 0;

/** Every step as it stands now. With `isLive`, the public address, the mail server and Stripe are asked too. */
export async function readChecklist(isLive: boolean): Promise<Record<StepName, Step>> {
  const site = await readSiteSettings();
  const [sample, admins, claims, legal, address, mail, stripe, records, backup] = await Promise.all([
    sampleStep(),
    listAdmins(),
    claimsStep(site),
    legalStep(),
    addressStep(isLive),
    mailStep(site, isLive),
    stripeStep(isSelling(site), isLive),
    recordsStep(),
    backupStep(),
  ]);
  return { sample, contacts: contactsStep(site, admins), claims, legal, address, mail, stripe, records, backup };
}

/** How many are open, as far as the site can tell without asking anyone. */
export const countLaunchSteps = async () =>
  Object.values(await readChecklist(false)).filter(({ state }) => state === 'open').length;
