import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize } from 'node:v8';
import { bundleReader } from './bundle';
import { MAX_READING_SECONDS, READER_MEGABYTES } from './limits';
import { PASSED_CAP, type Outcome, type Reply, type Request } from './messages';

/** Below the cap, so that garbage is collected before it counts against a file. */
const HEAP_MEGABYTES = READER_MEGABYTES - 256;
/** A reader that has grown past this is ended, which gives its memory back and starts the next file level. */
const MAX_KEPT_MEGABYTES = 200;
const KEPT_ERROR_TEXT = 8000;
/** A reader gets none of the site's keys. */
const INHERITED = ['PATH', 'LD_LIBRARY_PATH', 'TMPDIR', 'TZ'];
const LOADER = `process.once('message', (code) => require('node:vm').compileFunction(code, ['require'], { filename: 'reader' })(require))`;

export type Ending = Exclude<Outcome, { result: Buffer }> | { value: unknown } | { late: true };

async function findProgram() {
  // next.config.ts writes the script into a build. Everything else runs from source.
  const built = process.env.READER_PROGRAM;
  if (built) return { code: built, root: process.cwd() };
  const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '../../..');
  return { code: await bundleReader(root), root };
}

/** A child process that does one task at a time. While it has none, it does not keep its parent alive. */
export class ReaderProcess {
  isUsable = true;
  private errorText = '';

  static async start() {
    const { code, root } = await findProgram();
    const env = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
    const child = spawn(process.execPath, [`--max-old-space-size=${HEAP_MEGABYTES}`, '--eval', LOADER], {
      cwd: root,
      env: { ...env, NODE_ENV: 'production', MALLOC_ARENA_MAX: '2' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    const reader = new ReaderProcess(child);
    await new Promise((started, failed) => child.once('spawn', started).once('error', failed));
    child.send(code);
    return reader;
  }

  private constructor(private readonly child: ChildProcess) {
    child.stderr?.on('data', (text) => (this.errorText = (this.errorText + text).slice(-KEPT_ERROR_TEXT)));
    child.on('error', () => this.stop()).on('exit', () => (this.isUsable = false));
  }

  stop() {
    this.isUsable = false;
    this.child.kill('SIGKILL');
  }

  run(request: Request) {
    const { child } = this;
    const lists: Record<string, unknown[]> = {};
    this.errorText = '';
    return new Promise<Ending>((resolve) => {
      const end = (ending: Ending) => {
        clearTimeout(timer);
        child.off('message', onReply).off('close', onClose);
        for (const handle of [child, child.channel, child.stderr as Socket]) handle?.unref();
        resolve(ending);
      };
      const onReply = (reply: Reply) => {
        if ('batch' in reply) return void (lists[reply.list] ??= []).push(...deserialize(reply.batch));
        if (reply.heldMegabytes > MAX_KEPT_MEGABYTES || 'failure' in reply) this.stop();
        end('result' in reply ? { value: Object.assign(deserialize(reply.result), lists) } : reply);
      };
      const onClose = (code: number | null, signal: string | null) => end(this.causeOfDeath(signal ?? code));
      child.on('message', onReply).on('close', onClose).send(request);
      // This is also what keeps the parent alive until the task ends.
      const timer = setTimeout(() => {
        this.stop();
        end({ late: true });
      }, MAX_READING_SECONDS * 1000);
    });
  }

  private causeOfDeath(exit: string | number | null): Ending {
    const passed = (['megabytes', 'processorSeconds'] as const).find((cap) =>
      this.errorText.includes(PASSED_CAP + cap),
    );
    if (passed) return { passed };
    if (this.errorText.includes('out of memory')) return { passed: 'megabytes' };
    return { failure: `It ended with ${exit}. ${this.errorText}` };
  }
}
