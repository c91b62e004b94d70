import http from 'node:http';

const agent = new http.Agent({ keepAlive: true });
let visitor = 0;
// From the block that is set aside for benchmarks.
const addressOf = (count) => `198.${18 + ((count >> 16) & 1)}.${(count >> 8) & 255}.${count & 255}`;

/** Asks as a browser does, gzipped, each time from another address. Gives the status and the time taken. */
export function timedGet(url, more = {}) {
  const started = performance.now();
  const headers = { 'accept-encoding': 'gzip', 'x-forwarded-for': addressOf(visitor++), ...more };
  return new Promise((resolve) => {
    const done = (status) => resolve({ status, ms: performance.now() - started });
    http
      .get(url, { agent, headers }, (response) => response.resume().on('end', () => done(response.statusCode)))
      .on('error', () => done(0));
  });
}

/** Fetches what `next` gives, over several connections, until it gives nothing. */
export async function fetchAll(next, connections, expected = [200]) {
  const times = [];
  const connection = async () => {
    for (let url; (url = next());) {
      const { status, ms } = await timedGet(url);
      if (!expected.includes(status)) throw new Error(`${url} answered ${status}`);
      times.push(ms);
    }
  };
  await Promise.all(Array.from({ length: connections }, connection));
  return times;
}

export async function requestsPerSecond(next, seconds = 10, connections = 10) {
  const run = async (ms) => {
    const started = performance.now();
    const times = await fetchAll(() => performance.now() < started + ms && next(), connections);
    return (times.length * 1000) / (performance.now() - started);
  };
  // Until V8 has compiled what is hot, in JavaScript and in the embedded database's WebAssembly.
  await run(10_000);
  return run(seconds * 1000);
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
