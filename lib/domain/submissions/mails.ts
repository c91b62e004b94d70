import { plural } from '#lib/domain/format';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { SUPPORT_HOURS } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { submissionPath, type Submission } from './submission';

const thing = ({ kind }: Submission) => (kind === 'space' ? 'space' : 'spreadsheet');

function toLandlord(submission: Submission, settings: SiteSettings, subject: string, ...text: (string | null)[]): Mail {
  const desk = leasingDesk(submission.brand, settings);
  return {
    from: desk,
    to: { name: '', address: submission.email },
    replyTo: desk,
    subject,
    text: blocks(
      ...text,
      `To add or change anything, reply to this mail or call ${settings.contact_phone} (${SUPPORT_HOURS}).`,
      desk.name,
    ),
  };
}

export function submissionNotice(submission: Submission, settings: SiteSettings, siteUrl: string): Mail {
  const { id, name, company, role, email, phone, notes, title, rowCount } = submission;
  const desk = leasingDesk(submission.brand, settings);
  return {
    from: desk,
    to: desk,
    replyTo: { name, address: email },
    subject: `${name} submitted a ${thing(submission)}`,
    text: blocks(
      rowCount === null ? title : `${title}, with ${plural(rowCount, 'row')}`,
      [name, company, role, email, phone].filter(Boolean).join('\n'),
      notes && `Notes:\n${notes}`,
      `It stays private until you approve it: ${siteUrl}${submissionPath(id)}`,
    ),
  };
}

/** It repeats nothing that was typed, since anyone can enter another person's address. */
export const submissionReceipt = (submission: Submission, settings: SiteSettings) =>
  toLandlord(
    submission,
    settings,
    `We received your ${thing(submission)}`,
    `Thank you for sending us your ${thing(submission)}. A person reviews it before anything goes on the site, and we will write again when that is done.`,
  );

export const spaceApproved = (submission: Submission, settings: SiteSettings, listingUrl: string) =>
  toLandlord(
    submission,
    settings,
    `${submission.title} is listed`,
    `Your space is on the site:\n${listingUrl}`,
    'Please tell us when it is leased.',
  );

/** `schedule` is null for a sheet that is not read again by itself. */
export const sheetApproved = (
  submission: Submission,
  settings: SiteSettings,
  made: { spaces: number; schedule: string | null; siteUrl: string },
) =>
  toLandlord(
    submission,
    settings,
    'Your spaces are listed',
    `We listed ${plural(made.spaces, 'space')} from your spreadsheet:\n${made.siteUrl}`,
    made.schedule
      ? `We read your sheet again ${made.schedule.toLowerCase()}, so keep it shared and up to date. A space that you take off it leaves the search.`
      : `When your spaces change, send us the new sheet: ${made.siteUrl}/advertise`,
  );

export const submissionDeclined = (submission: Submission, settings: SiteSettings) =>
  toLandlord(
    submission,
    settings,
    `About your ${thing(submission)}`,
    `Thank you for sending us your ${thing(submission)}. We are not listing it at this time.`,
    submission.reply,
  );
