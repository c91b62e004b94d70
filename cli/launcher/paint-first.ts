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

function withScriptsWaiting(page: Buffer) {
  const headEnd = page.indexOf(HEAD_END);
  if (headEnd < 0) return page;
  const head = page.toString('utf8', 0, headEnd).replace(NEXT_SCRIPT, WAITING);
  return Buffer.concat([Buffer.from(head + RUNNER), page.subarray(headEnd)]);
}

/**
 * Next.js's scripts run as soon as they arrive, which can hold up the first paint, and it has no setting for that.
 * Here they are fetched as early, and run later. No public page streams, so each is passed on in one piece,
 * which is also cheaper to compress and send.
 */
export function paintBeforeScripts(response: ServerResponse) {
  const write = response.write.bind(response) as (...parts: unknown[]) => boolean;
  const end = response.end.bind(response) as (...parts: unknown[]) => ServerResponse;
  const flushHeaders = response.flushHeaders.bind(response);
  const isPage = () => !response.headersSent && String(response.getHeader('content-type')).startsWith('text/html');
  const pieces: Uint8Array[] = [];

  function hold(piece: unknown) {
    if (typeof piece === 'string') pieces.push(Buffer.from(piece));
    else if (piece instanceof Uint8Array) pieces.push(piece);
    return true;
  }

  response.flushHeaders = () => isPage() || flushHeaders();
  response.write = (...parts: unknown[]) => (isPage() ? hold(parts[0]) : write(...parts));
  response.end = (...parts: unknown[]) => {
    if (!isPage()) return end(...parts);
    hold(parts[0]);
    response.removeHeader('content-length');
    return end(withScriptsWaiting(Buffer.concat(pieces)));
  };
}
