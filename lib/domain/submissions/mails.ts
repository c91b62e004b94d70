import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { supportHours } from '#lib/domain/brand/look';
import { plural } from '#lib/domain/format';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { namesGoogleTab } from '#lib/domain/sheets/sheet-link';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { heldRentText, listedCount, unlistedLines } from './outcome';
import type { SheetOutcome } from './shapes';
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
      `To add or change anything, reply to this mail or call ${settings.contact_phone} (${supportHours(desk.brand, settings)}).`,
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

export const spaceApproved = (
  submission: Submission,
  settings: SiteSettings,
  made: { url: string; isRentHeld: boolean; workspace: string | null },
) =>
  toLandlord(
    submission,
    settings,
    `${submission.title} is listed`,
    `Your space is on the site:\n${made.url}`,
    made.isRentHeld ? 'It shows ‘Price on request’ until we confirm its rent, which looks unusual for its size.' : null,
    made.workspace ?? 'Please tell us when it is leased.',
  );

const listOf = (heading: string, lines: string[]) =>
  lines.length > 0 ? [heading, ...lines.map((line) => `- ${line}`)].join('\n') : null;

/** `schedule` is null for a sheet that is not read again by itself. `workspace` says how its sender gets into theirs. */
type SheetFacts = { outcome: SheetOutcome; schedule: string | null; siteUrl: string; workspace: string | null };

export function sheetApproved(
  submission: Submission,
  settings: SiteSettings,
  { outcome, schedule, siteUrl, workspace }: SheetFacts,
) {
  const listed = listedCount(outcome);
  const unlisted = unlistedLines(outcome);
  const subject = unlisted.length > 0 ? `We listed ${plural(listed, 'space')} of yours` : 'Your spaces are listed';
  return toLandlord(
    submission,
    settings,
    listed > 0 ? subject : 'None of your spaces is listed yet',
    listed > 0
      ? `We listed ${plural(listed, 'space')} from your spreadsheet:\n${siteUrl}`
      : 'We read your spreadsheet, and none of its spaces is on offer on the site.',
    listOf('Of those:', heldRentText(outcome)),
    listOf('Not listed:', unlisted),
    outcome.withdrawn > 0
      ? `We took ${plural(outcome.withdrawn, 'space')} off your earlier list, as this sheet no longer has ${outcome.withdrawn > 1 ? 'them' : 'it'}.`
      : null,
    namesGoogleTab(submission.sheetUrl)
      ? 'Your link is to one tab, so we read that tab alone. If others have spaces, send us the link from the Share button.'
      : null,
    schedule &&
      `We read your sheet again ${schedule.toLowerCase()}, so keep it shared and up to date. A space that you take off it leaves the search.`,
    workspace ??
      (schedule
        ? null
        : `When your spaces change, send us the new sheet from this e-mail address: ${siteUrl}/advertise`),
  );
}

/** For a member, since anyone could have typed the address. */
export const inWorkspaceText = (submission: Submission, siteUrl: string) =>
  blocks(
    `This ${thing(submission)} came through our public form, under the address ${submission.email}. If nobody on your side sent it, tell us, and we will take it back.`,
    `It is now in your workspace, where you can make such changes yourself: ${siteUrl}${WORKSPACE.home}`,
  );

export const submissionForWorkspace = (
  submission: Submission,
  address: string,
  settings: SiteSettings,
  siteUrl: string,
) =>
  toLandlord(
    { ...submission, email: address },
    settings,
    `We applied a ${thing(submission)} to your workspace`,
    submission.outcome?.withdrawn
      ? `${submission.title} took ${plural(submission.outcome.withdrawn, 'space')} off your list.`
      : submission.title,
    inWorkspaceText(submission, siteUrl),
  );

export const submissionDeclined = (submission: Submission, settings: SiteSettings) =>
  toLandlord(
    submission,
    settings,
    `About your ${thing(submission)}`,
    `Thank you for sending us your ${thing(submission)}. We are not listing it at this time.`,
    submission.reply,
  );
