import type { ServerResponse } from 'node:http';

const HEAD_END = '</head>';
const NEXT_SCRIPT = /<script src="(\/_next\/static\/[\w./~-]+)" async=""><\/script>/g;

/**
 * Loads them once the page and its first picture are on the screen. A slow picture is given 300 ms, and a paint 1 s.
 * A browser that does not report its paints loads them at once.
 */
const LOADER = `(waiting) => {
  const load = () => waiting.splice(0).forEach((src) => {
    document.head.append(Object.assign(document.createElement('script'), { async: true, src }));
  });
  const type = 'largest-contentful-paint';
  if (document.hidden || !PerformanceObserver.supportedEntryTypes.includes(type)) return load();
  addEventListener('DOMContentLoaded', () => {
    const hasPicture = document.querySelector('img[fetchpriority=high]');
    new PerformanceObserver((painted) =>
      setTimeout(load, hasPicture && !painted.getEntries().some(({ url }) => url) ? 300 : 0)
    ).observe({ type, buffered: true });
    setTimeout(load, 1000);
  });
}`.replace(/\n */g, '');

function withScriptsWaiting(page: Buffer) {
  const headEnd = page.indexOf(HEAD_END);
  if (headEnd < 0) return page;
  const waiting: string[] = [];
  const head = page.toString('utf8', 0, headEnd).replace(NEXT_SCRIPT, (_tag, src: string) => (waiting.push(src), ''));
  const loader = `<script>(${LOADER})(${JSON.stringify(waiting)})</script>`;
  return Buffer.concat([Buffer.from(head + loader), page.subarray(headEnd)]);
}

/**
 * Next.js's scripts would share a phone's line with the styles, the font and the first photo, and it has no setting for
 * that. A public page can be read and used without them, so here they follow its first paint.
 * No public page streams, so each is passed on in one piece, which is also cheaper to compress and send.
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
