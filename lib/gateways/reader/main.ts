// The program of a reader's process. It is sent one task at a time.
import { serialize } from 'node:v8';
import { isRefusal } from '#lib/domain/refusal';
import type { Outcome, Reply, Request } from './messages';
import { TASKS } from './tasks';
import { startWatchdog } from './watchdog';

/** Few enough that the web process unpacks a batch in milliseconds. */
const BATCH_SIZE = 250;

const watched = startWatchdog();
const send = (reply: Reply) => new Promise((sent) => process.send?.(reply, sent));

async function perform({ task, inputs, caps }: Request): Promise<Outcome> {
  const result = await (TASKS[task] as (...inputs: unknown[]) => Promise<object>)(...inputs);
  const lists = result.constructor === Object ? Object.entries(result).filter(([, value]) => Array.isArray(value)) : [];
  let room = caps.replyMegabytes * 2 ** 20;
  for (const [list, items] of lists as [string, unknown[]][]) {
    for (let start = 0; start < items.length; start += BATCH_SIZE) {
      const batch = serialize(items.slice(start, start + BATCH_SIZE));
      if ((room -= batch.length) < 0) return { passed: 'replyMegabytes' };
      await send({ list, batch });
    }
    Object.assign(result, { [list]: [] });
  }
  const rest = serialize(result);
  return rest.length > room ? { passed: 'replyMegabytes' } : { result: rest };
}

function outcomeOf(error: unknown): Outcome {
  if (isRefusal(error)) return { refusal: { message: error.message, status: error.status, field: error.field } };
  return { failure: (error instanceof Error && error.stack) || String(error) };
}

process.on('disconnect', () => process.exit());
process.on('message', async (request: Request) => {
  const outcome = await watched(request.caps, () => perform(request)).catch(outcomeOf);
  await send({ ...outcome, heldMegabytes: process.memoryUsage.rss() / 2 ** 20 });
});
