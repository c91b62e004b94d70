import { feesOf, feeTerms, promisesOf } from '#lib/domain/applications/fees';
import { escapeMarkdown } from '#lib/domain/articles/markdown';
import type { Retention } from '#lib/domain/backups/schedule';
import { count, plural } from '#lib/domain/format';
import { Refusal } from '#lib/domain/refusal';
import { TEXTS_UPDATED } from '#lib/domain/routes/crawlers';
import { standingOf } from '#lib/domain/site/claims';
import { LIMITS } from '#lib/domain/site/look-limits';
import { brandName } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { ABOUT_TEXT } from './about-text';
import { BLANK, type Blanks } from './blanks';
import { supportHours } from './look';
import { PRIVACY_TEXT } from './privacy-text';
import type { StoredText } from './shapes';
import { TERMS_TEXT } from './terms-text';

/** Rows of the settings' table, but no part of `SiteSettings`, which every page reads. */
export const DEFAULT_TEXTS = {
  about_text: ABOUT_TEXT,
  second_about_text: ABOUT_TEXT,
  privacy_text: PRIVACY_TEXT,
  terms_text: TERMS_TEXT,
};
export type TextKey = keyof typeof DEFAULT_TEXTS;

export const aboutKey = (brand: string) => (brand === 'offices' ? 'second_about_text' : 'about_text');

export const LEGAL_PAGES = {
  privacy: {
    key: 'privacy_text',
    title: 'Privacy Policy',
    description:
      'What this site records when you search, save a list or send an inquiry, who sees it, and how to have it removed.',
    path: '/privacy',
  },
  terms: {
    key: 'terms_text',
    title: 'Terms of Use',
    description:
      'The terms on which you may use this site, its listings and its figures, and what to confirm before you sign a lease.',
    path: '/terms',
  },
} as const;
export type LegalPage = keyof typeof LEGAL_PAGES;

/** A default text was last changed by a release, or by going back to it, whichever is later. */
export function currentText(key: TextKey, stored?: StoredText) {
  if (stored?.text) return { text: stored.text, changedOn: stored.changedOn, isEdited: true };
  const changedOn = stored && stored.changedOn > TEXTS_UPDATED ? stored.changedOn : TEXTS_UPDATED;
  return { text: DEFAULT_TEXTS[key], changedOn, isEdited: false };
}

type BackupRules = Retention & { is_daily: boolean };

/** By the rule of `expiredBackups`, which counts only days and weeks that have a backup. */
const backupsText = ({ is_daily, keep_days, keep_weeks }: BackupRules) =>
  `The site is backed up ${is_daily ? 'each night' : 'when we ask for it'}. It keeps the backups of the last ${keep_days === 1 ? 'day' : plural(keep_days, 'day')} on which one was made${keep_weeks > 0 ? `, and one each from the ${plural(keep_weeks, 'week')} before that had any` : ''}.`;

/** What settings decide is filled in as a page is made, so an edited text cannot go out of date on it. */
export function blanksOf(brand: string, settings: SiteSettings, backups: BackupRules): Blanks {
  const name = brandName(brand, settings);
  const words = {
    name,
    phone: settings.contact_phone,
    hours: supportHours(brand, settings),
    role: standingOf(name, settings),
    retention: plural(settings.application_retention_days, 'day'),
    backups: backupsText(backups),
    fees: [feeTerms(feesOf(settings)), ...promisesOf(feesOf(settings))].join(' '),
  };
  return {
    ...Object.fromEntries(Object.entries(words).map(([blank, text]) => [blank, escapeMarkdown(text)])),
    email: `[${escapeMarkdown(settings.leasing_email)}](mailto:${settings.leasing_email})`,
  };
}

/** What to store for a typed text, or null when it reads as it did. An empty one is the default. */
export function changedText(
  key: TextKey,
  typed: unknown,
  stored: StoredText | undefined,
  blanks: Blanks,
  today: string,
): StoredText | null {
  // Browsers send a line break as CR LF.
  const text =
    String(typed ?? '')
      .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
      .trim() || DEFAULT_TEXTS[key];
  if (text.length > LIMITS.text)
    throw new Refusal(`Keep the text to ${count(LIMITS.text)} characters.`, { field: 'body' });
  const unknown = [...text.matchAll(BLANK)].find(([, name]) => !Object.hasOwn(blanks, name!));
  if (unknown) {
    const known = Object.keys(blanks).map((name) => `{${name}}`);
    throw new Refusal(`The site cannot fill in ${unknown[0]}. It knows ${known.join(', ')}.`, { field: 'body' });
  }
  if (text === currentText(key, stored).text) return null;
  return { text: text === DEFAULT_TEXTS[key] ? undefined : text, changedOn: today };
}
