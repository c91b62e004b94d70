import { Refusal } from '#lib/domain/refusal';
import { MAX_READING_SECONDS, PICTURE_CAPS, SHEET_CAPS, SURVEY_CAPS, type Caps } from './limits';
import type { Inputs, Output, Task } from './messages';
import { ReaderPool } from './reader-pool';

const SHEET = { noun: 'sheet', remedy: 'Save only the table, as CSV, or split it.', caps: SHEET_CAPS };
const PICTURE = { noun: 'picture', remedy: 'Save it smaller, or as a JPEG.', caps: PICTURE_CAPS };
const KINDS: Record<Task, typeof SHEET> = {
  table: SHEET,
  listings: SHEET,
  market: SHEET,
  survey: { ...SHEET, caps: SURVEY_CAPS },
  resizePhoto: PICTURE,
  reencodePhoto: PICTURE,
  resizeMark: PICTURE,
};

const COSTS: Record<keyof Caps, (limit: number) => string> = {
  megabytes: (limit) => `needs over ${limit} MB of memory to read`,
  processorSeconds: (limit) => `takes over ${limit} seconds to read`,
  replyMegabytes: (limit) => `comes to over ${limit} MB once it is read`,
};

// Next bundles this module once for each kind of route, and all must share one bound.
const shared = globalThis as { readerPool?: ReaderPool };

/** `inReader`, with other caps than the task's own. */
export async function inReaderUnder<Name extends Task>(given: Partial<Caps>, task: Name, ...inputs: Inputs<Name>) {
  const { noun, remedy, caps: usual } = KINDS[task];
  const caps = { ...usual, ...given };
  const ending = await (shared.readerPool ??= new ReaderPool()).run({ task, inputs, caps }, inputs[0].bytes.length);
  if ('value' in ending) return ending.value as Output<Name>;
  if ('refusal' in ending) throw new Refusal(ending.refusal.message, ending.refusal);
  if ('passed' in ending) throw new Refusal(`The ${noun} ${COSTS[ending.passed](caps[ending.passed])}. ${remedy}`);
  if ('failure' in ending) throw new Error(`The reader of a ${noun} failed. ${ending.failure}`);
  const late = `The machine was too busy to read the ${noun} in ${MAX_READING_SECONDS} seconds. Please try again.`;
  throw new Refusal(late, { status: 503 });
}

/** Does one of `TASKS` in another process, under caps on memory and time. Refuses with 503 when too many files wait. */
export const inReader = <Name extends Task>(task: Name, ...inputs: Inputs<Name>) => inReaderUnder({}, task, ...inputs);
