import { plural } from '#lib/domain/format';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { BRANDS } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { OWN_REVIEWS_PATH, REVIEWS_PATH } from './pages';

const MOST_LINES = 30;

function listOf(lines: string[]) {
  const rest = lines.length - MOST_LINES;
  return [...lines.slice(0, MOST_LINES), ...(rest > 0 ? [`and ${rest} more`] : [])]
    .map((line) => `- ${line}`)
    .join('\n');
}

export function reviewsWaiting(
  waiting: { landlord: string; total: number }[],
  settings: SiteSettings,
  siteUrl: string,
): Mail {
  const desk = leasingDesk(BRANDS[0], settings);
  const all = waiting.reduce((sum, { total }) => sum + total, 0);
  return {
    from: desk,
    to: desk,
    replyTo: desk,
    subject: `${plural(all, 'change')} by landlords to review`,
    text: blocks(
      listOf(waiting.map(({ landlord, total }) => `${landlord}: ${plural(total, 'change')}`)),
      `They stay private until you approve them: ${siteUrl}${REVIEWS_PATH}`,
      'This mail comes once an hour at most, and only when there is something new.',
    ),
  };
}

export type Decision = { title: string; isApproved: boolean; reason: string | null };

export function changesDecided(address: string, decisions: Decision[], settings: SiteSettings, siteUrl: string): Mail {
  const desk = leasingDesk(BRANDS[0], settings);
  const approved = decisions.filter(({ isApproved }) => isApproved);
  const declined = decisions.filter(({ isApproved }) => !isApproved);
  const counts = [
    approved.length > 0 && `${plural(approved.length, 'change')} approved`,
    declined.length > 0 && `${plural(declined.length, 'change')} declined`,
  ];
  return {
    from: desk,
    to: { name: '', address },
    replyTo: desk,
    subject: `Your spaces: ${counts.filter(Boolean).join(', ')}`,
    text: blocks(
      approved.length > 0 && `We approved your changes to:\n${listOf(approved.map(({ title }) => title))}`,
      declined.length > 0 &&
        `We declined your changes to:\n${listOf(declined.map(({ title, reason }) => `${title}: ${reason}`))}`,
      `${declined.length > 0 ? 'You can amend a declined change and send it again' : 'See them in your workspace'}: ${siteUrl}${OWN_REVIEWS_PATH}`,
      desk.name,
    ),
  };
}
