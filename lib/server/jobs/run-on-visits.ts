import { after } from 'next/server';
import { logProblem } from '#lib/gateways/log';
import { expireChangedPages } from '#lib/server/site/cache';
import { runDueJobs } from './run-jobs';

const EVERY_MS = 30_000;
let startedAt = 0;

/** Vercel has no launcher to run jobs, and its free plan's cron comes once a day. So there, open tabs keep them going. */
export function runJobsOnVisits() {
  if (!process.env.VERCEL || Date.now() - startedAt < EVERY_MS) return;
  startedAt = Date.now();
  after(() =>
    runDueJobs()
      .then(expireChangedPages)
      .catch((error) => logProblem('jobs-not-run', error)),
  );
}
