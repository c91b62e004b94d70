import { Worker } from 'node:worker_threads';
import type { Caps } from './limits';
import { PASSED_CAP } from './messages';

const LOOK_EVERY_MS = 10;

// A thread of its own, which runs while the main one is stuck. It measures the whole process, since V8's limits count
// neither buffers nor native memory, and `ulimit` does not hold on every system.
const WATCHDOG = `
  const { writeSync } = require('node:fs');
  const parent = process.ppid;
  let timer;
  function stop(cap) {
    try {
      writeSync(2, '${PASSED_CAP}' + cap);
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }
  require('node:worker_threads').parentPort.on('message', (watch) => {
    clearInterval(timer);
    if (!watch) return;
    timer = setInterval(() => {
      const { user, system } = process.cpuUsage(watch.since);
      if (process.memoryUsage.rss() > watch.megabytes * 2 ** 20) stop('megabytes');
      if (user + system > watch.processorSeconds * 1e6) stop('processorSeconds');
      if (process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
    }, ${LOOK_EVERY_MS});
  });
`;

/** Returns a function that does some work, and kills this process if that passes a cap or the parent dies. */
export function startWatchdog() {
  const watchdog = new Worker(WATCHDOG, { eval: true, execArgv: [] });
  return async <Result>(caps: Caps, work: () => Promise<Result>) => {
    watchdog.postMessage({ ...caps, since: process.cpuUsage() });
    try {
      return await work();
    } finally {
      watchdog.postMessage(null);
    }
  };
}
