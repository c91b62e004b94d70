import { Refusal } from '#lib/domain/refusal';
import { MAX_READERS, MAX_WAITING } from './limits';
import type { Request } from './messages';
import { ReaderProcess } from './reader-process';

const IDLE_MS = 10_000;

const tooBusy = () =>
  new Refusal('The site is too busy to read this file just now. Please try again in a minute.', { status: 503 });

/** Readers, started when needed and kept while files keep coming, and a bounded queue for them. */
export class ReaderPool {
  private working = 0;
  private readonly waiting = new Set<{ size: number; start(): void }>();
  private readonly idle = new Map<ReaderProcess, NodeJS.Timeout>();

  /** `size` is the bytes that the request holds while it waits. */
  async run(request: Request, size: number) {
    await this.takeTurn(size);
    try {
      const reader = this.takeIdle() ?? (await ReaderProcess.start());
      return await reader.run(request).finally(() => this.rest(reader));
    } finally {
      const [next] = this.waiting;
      if (next) next.start();
      else this.working--;
    }
  }

  private async takeTurn(size: number) {
    if (this.working < MAX_READERS) return void this.working++;
    const held = [...this.waiting].reduce((sum, other) => sum + other.size, size);
    if (this.waiting.size >= MAX_WAITING.files || held > MAX_WAITING.megabytes * 2 ** 20) throw tooBusy();
    await new Promise<void>((resolve, reject) => {
      const leave = (settle: () => void) => () => {
        clearTimeout(timer);
        this.waiting.delete(place);
        settle();
      };
      const giveUp = leave(() => reject(tooBusy()));
      const timer = setTimeout(giveUp, MAX_WAITING.seconds * 1000);
      const place = { size, start: leave(resolve) };
      this.waiting.add(place);
    });
  }

  private takeIdle() {
    for (const [reader, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(reader);
      if (reader.isUsable) return reader;
    }
  }

  private rest(reader: ReaderProcess) {
    if (reader.isUsable) this.idle.set(reader, setTimeout(() => reader.stop(), IDLE_MS).unref());
  }
}
