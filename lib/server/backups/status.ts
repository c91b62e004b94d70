import { placeKey } from '#lib/domain/backups/place';
import { isOverdue } from '#lib/domain/backups/schedule';
import { plural } from '#lib/domain/format';
import { goodBackups } from './kept-backups';
import { readPlan, whyUnusable } from './plan';
import { activeRun, lastEndedRun } from './runs';

const DAY_MS = 86_400_000;

function ageText(at: string | undefined, now: Date) {
  if (!at) return 'The site has no backup.';
  return `The last good backup is over ${plural(Math.floor((now.getTime() - Date.parse(at)) / DAY_MS), 'day')} old.`;
}

/** For admins alone. `warning` is null when all is well, and on a new site until a first backup is overdue. */
export async function readBackupStatus(now = new Date()) {
  const [plan, running] = await Promise.all([readPlan(), activeRun(now)]);
  const [[last], lastTry] = await Promise.all([goodBackups(placeKey(plan.place)), lastEndedRun(['daily', 'manual'])]);
  const objection = whyUnusable(plan.place.kind);
  const isOld = isOverdue(last?.made_at ?? plan.created_at, plan.is_daily, now);
  const hasFailed = lastTry?.state === 'failed' && !(last && Date.parse(last.made_at) > Date.parse(lastTry.touched_at));
  const failure = hasFailed ? lastTry.outcome : null;
  const troubles = objection
    ? [`No backups are being made. ${objection}`]
    : [isOld && ageText(last?.made_at, now), failure && `The last try at a backup failed. ${failure}`];
  return {
    lastGood: last && !objection ? { at: last.made_at, bytes: last.bytes } : null,
    isOld,
    failure,
    hasPlace: !objection,
    isRunning: Boolean(running),
    warning: troubles.filter(Boolean).join(' ') || null,
  };
}
