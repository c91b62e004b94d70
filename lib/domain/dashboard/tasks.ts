import { CHECKS_PAGE } from '#lib/domain/confirmations/checks';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { CLASHES_PATH } from '#lib/domain/imports/areas';
import { LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { HELD_RENTS_PATH } from '#lib/domain/listings/managed-listing';
import { REVIEWS_PATH } from '#lib/domain/spaces/pages';
import { DESK_WANTED_PAGE } from '#lib/domain/wanted/pages';
import type { Hit } from './found';

/** What can need doing, with the people who are waiting first. */
export const TASKS = {
  overdue: {
    label: 'Tenants who have waited two working days',
    advice: 'Answer them, or ask their landlord to',
    href: `${LEADS_PAGE}?view=unanswered`,
  },
  leads: { label: 'New leads', advice: 'Answer or forward them', href: `${LEADS_PAGE}?status=new` },
  applications: {
    label: 'Applications awaiting a decision',
    advice: 'Approve or decline them',
    href: '/admin/applications?view=submitted',
  },
  refunds: {
    label: 'Refunds owed',
    advice: 'A refund failed, or could not be made',
    href: '/admin/applications?view=attention',
  },
  disputes: {
    label: 'Disputed payments to answer',
    advice: 'Stripe sets a deadline for each',
    href: '/admin/applications?view=disputed',
  },
  submissions: {
    label: 'Pending submissions',
    advice: 'Landlords’ spaces stay private until you approve them',
    href: '/admin/submissions?status=pending',
  },
  reviews: {
    label: 'Landlords’ changes to review',
    advice: 'They stay private until you approve them',
    href: REVIEWS_PATH,
  },
  rents: {
    label: 'Rents to confirm',
    advice: 'They look mistyped, and are not shown until you confirm or correct them',
    href: HELD_RENTS_PATH,
  },
  reports: {
    label: 'Listings reported gone',
    advice: 'Check each with its contact',
    href: `${CHECKS_PAGE}?list=reported`,
  },
  sources: {
    label: 'Failing sources',
    advice: 'The site shows their last good import',
    href: '/admin/imports?view=failing#lists',
  },
  clashes: {
    label: 'Edits that a sheet disputes',
    advice: 'The site shows the edit until you choose',
    href: CLASHES_PATH,
  },
  jobs: { label: 'Failed jobs', advice: 'See why, and retry or dismiss them', href: '/admin/testing#jobs' },
  stale: {
    label: 'Stale listings',
    advice: `Not confirmed or changed in ${STALE_AFTER_DAYS} days`,
    href: `${CHECKS_PAGE}?list=stale`,
  },
  wanted: {
    label: 'Notes on wanted posts',
    advice: 'Show each to landlords, or keep it private',
    href: DESK_WANTED_PAGE,
  },
  artists: { label: 'Pending artists', advice: 'Review their profiles', href: '/admin/artists?status=pending' },
  questions: {
    label: 'Unanswered chatbot questions',
    advice: 'Turn them into answers',
    href: '/admin/chatbot-faq?view=unanswered',
  },
};

const FAILED_MAIL = { label: 'Failed mail', advice: 'See why, and retry or dismiss it', href: '/admin/outbox' };

export type TaskName = keyof typeof TASKS;
export type TaskCounts = Record<TaskName, number>;
export type TaskItems = Partial<Record<TaskName, Hit[]>>;

/** One with no count is a single thing to do. */
export type Task = { label: string; advice: string; href: string; waiting?: number; items?: Hit[] };

export type GroupedTask = Task & { group: 'trouble' | 'decisions' | 'upkeep' };

const TROUBLE: TaskName[] = ['refunds', 'disputes', 'sources', 'jobs'];
const UPKEEP: TaskName[] = ['clashes', 'stale', 'questions'];

/** Failed mail is among the failed jobs, and gets a line of its own. */
export function sortTasks(counts: TaskCounts, items: TaskItems, failedMail: number, others: GroupedTask[]) {
  const waiting = { ...counts, jobs: Math.max(0, counts.jobs - failedMail) };
  const all = (Object.keys(TASKS) as TaskName[]).map((name): GroupedTask => ({
    ...TASKS[name],
    waiting: waiting[name],
    items: items[name],
    group: TROUBLE.includes(name) ? 'trouble' : UPKEEP.includes(name) ? 'upkeep' : 'decisions',
  }));
  all.push({ ...FAILED_MAIL, waiting: failedMail, group: 'trouble' }, ...others);
  const due = (group: string): Task[] => all.filter((task) => task.group === group && task.waiting !== 0);
  return {
    trouble: due('trouble'),
    decisions: due('decisions'),
    upkeep: due('upkeep'),
    clear: all.filter((task) => task.waiting === 0),
  };
}
