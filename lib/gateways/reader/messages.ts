import type { Caps } from './limits';
import type { TASKS } from './tasks';

export type Task = keyof typeof TASKS;
export type Inputs<Name extends Task> = Parameters<(typeof TASKS)[Name]>;
export type Output<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type Request = { task: Task; inputs: unknown[]; caps: Caps };

/** How a task ended. The lists of a result are sent ahead of it in batches, and it has them empty. */
export type Outcome =
  | { result: Buffer }
  | { refusal: { message: string; status: number; field?: string } }
  | { passed: keyof Caps }
  | { failure: string };

export type Reply = { list: string; batch: Buffer } | (Outcome & { heldMegabytes: number });

/** The last words of a reader that stops itself, on its standard error, before the cap's name. */
export const PASSED_CAP = 'Passed the cap on ';
