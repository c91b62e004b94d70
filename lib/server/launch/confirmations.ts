// The steps that only the owner can vouch for.
import { supportHours } from '#lib/domain/brand/look';
import { done, open, stepHref } from '#lib/domain/launch/steps';
import { Refusal } from '#lib/domain/refusal';
import { fieldsOf } from '#lib/domain/site/setting-fields';
import { BRANDS } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import type { Admin } from '#lib/server/admin/current-admin';
import { readLegalVersion } from '#lib/server/brand/texts';
import { saveSettings } from '#lib/server/site/edit-settings';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { proofOf, prove } from './proofs';

export const hoursOf = (site: SiteSettings) =>
  [...new Set(BRANDS.map((brand) => supportHours(brand, site)))].join(', or ');

const claimsOf = (site: SiteSettings) => [...fieldsOf('claims').map(({ key }) => site[key]), hoursOf(site)];

export async function claimsStep(site: SiteSettings) {
  const { at, isOutdated } = await proofOf('claims', claimsOf(site));
  if (at) return done('You have confirmed what the site says about the business.', at);
  return open(
    isOutdated
      ? 'A claim or your hours have changed since you confirmed them.'
      : 'The site says things about the business that only you can vouch for.',
  );
}

export async function confirmClaims(admin: Admin, form: Record<string, unknown>) {
  if (form.hours !== hoursOf(await readSiteSettings()))
    throw new Refusal('Your hours have changed since this page opened. Reload it: what you typed is kept.');
  const saved = await saveSettings(admin, { ...form, section: 'claims' });
  await prove('claims', claimsOf(await readSiteSettings()));
  return { done: `Confirmed the claims about the business. ${saved.done}`, href: stepHref('claims') };
}

export async function legalStep() {
  const { at, isOutdated } = await proofOf('legal', await readLegalVersion());
  if (at) return done('You have read and confirmed both pages.', at);
  return open(
    isOutdated
      ? 'The privacy policy or the terms have changed since you confirmed them.'
      : 'Nobody has confirmed the privacy policy and the terms.',
  );
}

export async function confirmLegal({ shown, read }: Record<string, unknown>) {
  if (!read) throw new Refusal('Tick the box once you have read both pages.', { field: 'read' });
  if (shown !== (await readLegalVersion()))
    throw new Refusal('One of the pages has changed since this one opened. Reload, and read it again.');
  await prove('legal', shown);
  return { done: 'Confirmed the privacy policy and the terms.', href: stepHref('legal') };
}
