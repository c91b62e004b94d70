import type { ServerResponse } from 'node:http';

const HEAD_END = '</head>';
const NEXT_SCRIPT = /<script src="(\/_next\/static\/[^"]+)" async=""><\/script>/g;
const WAITING = '<link rel="preload" as="script" fetchpriority="low" href="$1" data-after-paint>';

/** Runs them once the page and its first picture are on the screen. A slow picture is given 300 ms, and a paint 1 s. */
const RUNNER = `<script>addEventListener('DOMContentLoaded', () => {
  const run = () => document.querySelectorAll('link[data-after-paint]').forEach((link) => {
    link.removeAttribute('data-after-paint');
    const script = Object.assign(document.createElement('script'), { async: true, src: link.getAttribute('href') });
    document.head.append(script);
  });
  const type = 'largest-contentful-paint';
  if (document.hidden || !PerformanceObserver.supportedEntryTypes.includes(type)) return run();
  const hasPicture = document.querySelector('img[fetchpriority=high]');
  new PerformanceObserver((painted) =>
    setTimeout(run, hasPicture && !painted.getEntries().some(({ url }) => url) ? 300 : 0)
  ).observe({ type, buffered: true });
  setTimeout(run, 1000);
})</script>`.replace(/\n */g, '');

/**
 * Next.js's scripts run as soon as they arrive, which can hold up the first paint, and it has no setting for that.
 * Here they are fetched as early, and run later.
 */
export function paintBeforeScripts(response: ServerResponse) {
  const write = response.write.bind(response) as (...parts: unknown[]) => boolean;
  const end = response.end.bind(response) as (...parts: unknown[]) => ServerResponse;
  const writeHead = response.writeHead.bind(response) as (...parts: unknown[]) => ServerResponse;
  const isPage = () => String(response.getHeader('content-type')).startsWith('text/html');
  /** What has come of the head, until it is whole. */
  let held: Buffer | null = Buffer.alloc(0);

  function passed(chunk: unknown, isLast: boolean) {
    if (!held || !isPage()) return chunk;
    const isText = typeof chunk === 'string' || chunk instanceof Uint8Array;
    const start = isText ? Buffer.concat([held, Buffer.from(chunk)]) : held;
    const headEnd = start.indexOf(HEAD_END);
    held = headEnd < 0 && !isLast ? start : null;
    if (headEnd < 0) return held ? '' : start;
    const head = start.toString('utf8', 0, headEnd).replace(NEXT_SCRIPT, WAITING);
    return Buffer.concat([Buffer.from(head + RUNNER), start.subarray(headEnd)]);
  }

  response.writeHead = (...parts: unknown[]) => {
    if (isPage()) response.removeHeader('content-length');
    return writeHead(...parts);
  };
  response.write = (chunk: unknown, ...rest: unknown[]) => write(passed(chunk, false), ...rest);
  response.end = (chunk?: unknown, ...rest: unknown[]) =>
    typeof chunk === 'function' ? end(passed('', true), chunk) : end(passed(chunk, true), ...rest);
}
