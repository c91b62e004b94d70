import { count, plural } from '#lib/domain/format';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { IMPORT_AREAS, type ImportArea } from './areas';
import type { RunCounts, SurveyedTab, TabReport } from './shapes';

/** A run that would withdraw more of its source than this waits for confirmation. */
export const MAX_WITHDRAWN_SHARE = 0.3;

const RUN_STATES = {
  mapping: 'Choosing columns',
  fetching: 'Fetching the sheet',
  staging: 'Reading rows',
  previewed: 'Waiting to be applied',
  applying: 'Applying',
  'needs-confirmation': 'Stopped, as it was not confirmed',
  published: 'Applied',
  failed: 'Failed',
  discarded: 'Discarded',
  undone: 'Applied, then undone',
};
export type RunState = keyof typeof RUN_STATES;

export const RUN_ORIGINS = {
  browser: 'In the browser',
  sync: 'Schedule',
  command: 'Command line',
  removal: 'Removal of the source',
  undo: 'Command line',
};

export type Run = {
  id: string;
  /** Where it is being looked at. */
  area: ImportArea;
  sourceName: string;
  sourceUrl: string | null;
  sheetName: string | null;
  state: RunState;
  origin: keyof typeof RUN_ORIGINS;
  startedBy: string | null;
  startedAt: string;
  revision: number;
  options: SheetOptions;
  syncMinutes: number | null;
  submissionId: string | null;
  landlordEmail: string | null;
  landlordId: string | null;
  review: 'waiting' | 'approved' | 'declined' | null;
  /** Why the desk declined it. */
  reply: string | null;
  /** It only takes off the market the leased and dropped spaces of a run that waits for review. */
  isAhead: boolean;
  /** A sync that found the sheet as the desk was already shown it. */
  isRepeat: boolean;
  isSample: boolean;
  isConfirmed: boolean;
  isSeparate: boolean;
  expectedRows: number;
  stagedRows: number;
  counts: RunCounts | null;
  skippedCount: number;
  warningCount: number;
  tabs: TabReport[];
  cause: string | null;
  wasStale: boolean;
  /** The run that this one takes back. */
  undoes: string | null;
};
export type SurveyedRun = Run & { survey: SurveyedTab[] };

export const runPath = (id: string, area: ImportArea = 'desk') => `${IMPORT_AREAS[area].path}/runs/${id}`;
export const sourcePath = (id: string, area: ImportArea = 'desk') => `${IMPORT_AREAS[area].path}/sources/${id}`;

export const isWorking = (state: string) => ['fetching', 'staging', 'applying'].includes(state);

/** A status that cannot be read takes a space off the site just as a withdrawal does. */
export const leavingCount = ({ withdrawn, hidden }: RunCounts) => withdrawn + hidden;
export const isLargeWithdrawal = (counts: RunCounts) =>
  leavingCount(counts) > counts.listedBefore * MAX_WITHDRAWN_SHARE;

export function stateText({ state, origin, review, isAhead, isRepeat }: Run) {
  if (review === 'waiting') return origin === 'undo' ? 'An undo, waiting for review' : 'Waiting for review';
  if (review === 'declined') return origin === 'undo' ? 'An undo, declined' : 'Declined';
  if (isRepeat) return 'Nothing new to review';
  if (isAhead && state === 'published') return 'Took leased and dropped spaces off the market';
  if (origin === 'undo' && !['failed', 'discarded'].includes(state))
    return state === 'published' ? 'Undid an import' : 'Undoing an import';
  return state === 'previewed' && origin === 'sync' ? 'Needs your confirmation' : RUN_STATES[state];
}

export const repeatText = ({ name, spaces, of }: NonNullable<RunCounts['repeats']>) =>
  `repeats ${count(spaces)} of the ${plural(of, 'space')} of ‘${name}’`;

export const countsText = ({ added, changed, unchanged, withdrawn }: RunCounts) =>
  Object.entries({ added, changed, withdrawn, unchanged })
    .flatMap(([outcome, rows]) => (rows > 0 ? `${rows.toLocaleString('en-US')} ${outcome}` : []))
    .join(', ');

/** Why a sync left the last good import in place. */
export function troubleText({ counts, cause }: Pick<Run, 'counts' | 'cause'>) {
  if (!counts) return cause ?? 'The sheet could not be read.';
  return `The sheet would take ${leavingCount(counts)} of its ${counts.listedBefore} spaces off the site, which needs your confirmation.`;
}

export const progressOf = ({ state, origin, review, revision, stagedRows, expectedRows }: Run) => ({
  state,
  review,
  origin,
  revision,
  stagedRows,
  expectedRows,
});
export type Progress = ReturnType<typeof progressOf>;
