export type Limits = {
  running: number;
  /** Fewer than `running`, so that one visitor never holds every place. */
  runningEach: number;
  waiting: number;
  waitingEach: number;
  waitSeconds: number;
};

export type Work = {
  visitor: string;
  /** Whether `visitor` stands for everyone behind a proxy, and so has no limits of its own. */
  isCrowd: boolean;
  /** Calls `done`, once or more, when it no longer needs its place. */
  start(done: () => void): void;
  refuse(status: 429 | 503): void;
};

// Work that hangs, as on a sender who never finishes, keeps its place no longer than this.
const LONGEST_TURN_MS = 10_000;

/** A bounded queue in which visitors take turns. `join` gives a function that withdraws work which has not started. */
export function lane(limits: Limits) {
  // In the order of their turns.
  const queues = new Map<string, Work[]>();
  const deadlines = new Map<Work, NodeJS.Timeout>();
  const running = new Set<Work>();

  function withdraw(work: Work) {
    clearTimeout(deadlines.get(work));
    if (!deadlines.delete(work)) return;
    const rest = queues.get(work.visitor)?.filter((other) => other !== work) ?? [];
    if (rest.length > 0) queues.set(work.visitor, rest);
    else queues.delete(work.visitor);
  }

  function shed(work: Work, status: 429 | 503) {
    withdraw(work);
    work.refuse(status);
  }

  function mayStart({ visitor, isCrowd }: Work) {
    // Whatever runs slows everything else, so a visitor who floods the lane gets one place.
    const isFlooding = (queues.get(visitor)?.length ?? 0) > limits.waitingEach / 2;
    const places = isFlooding ? 1 : limits.runningEach;
    return isCrowd || [...running].filter((work) => work.visitor === visitor).length < places;
  }

  function startNext() {
    for (const [visitor, [work, ...rest]] of queues) {
      if (running.size >= limits.running) return;
      if (!work || !mayStart(work)) continue;
      withdraw(work);
      // To the back, where this loop meets them again.
      if (queues.delete(visitor)) queues.set(visitor, rest);
      running.add(work);
      const done = () => {
        clearTimeout(timer);
        // Not at once, since `done` may be called from within this loop.
        if (running.delete(work)) setImmediate(startNext);
      };
      const timer = setTimeout(done, LONGEST_TURN_MS).unref();
      work.start(done);
    }
  }

  return function join(work: Work) {
    const own = queues.get(work.visitor) ?? [];
    if (own.length >= limits.waitingEach && !work.isCrowd) work.refuse(429);
    else {
      queues.set(work.visitor, [...own, work]);
      deadlines.set(work, setTimeout(shed, limits.waitSeconds * 1000, work, 503).unref());
      startNext();
    }
    if (deadlines.size > limits.waiting) {
      // Whoever asks for the most makes room.
      const longest = [...queues.values()].reduce((most, queue) => (queue.length >= most.length ? queue : most));
      shed(longest.at(-1) ?? work, 503);
    }
    return () => withdraw(work);
  };
}
