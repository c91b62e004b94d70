import type { ServerResponse } from 'node:http';
import type { Reply } from '#lib/domain/api/replies';

const RETRY_SECONDS = '10';

const page = (title: string, text: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="/icon.svg">
<style>
  html { color-scheme: light dark; background: light-dark(#f7f3ec, #161412); font: 1.0625rem/1.5 system-ui, sans-serif }
  main { max-width: 28rem; margin: 20vh auto; padding: 1rem; text-align: center }
  a { display: inline-block; margin: 0.25rem; padding: 0.6rem 1rem; border: 1px solid; border-radius: 4px; color: inherit }
</style>
<main>
  <h1>${title}</h1>
  <p>${text}</p>
  <a href="">Try Again</a> <a href="/">Return to Home</a>
</main>
</html>`;

const PAGE = page('Something went wrong', 'We apologize for the inconvenience. Please try again.');
const HEADERS = { 'content-type': 'text/html', 'cache-control': 'no-store', 'retry-after': RETRY_SECONDS };
const BUSY = {
  429: 'Too many requests are coming from your address. Please try again in a moment.',
  503: 'The site has more requests than it can answer. Please try again in a moment.',
};

export function answerBusy(response: ServerResponse, status: keyof typeof BUSY, isApi: boolean) {
  const message = BUSY[status];
  response.writeHead(status, isApi ? { ...HEADERS, 'content-type': 'application/json' } : HEADERS);
  response.end(
    isApi ? JSON.stringify({ error: { message } } satisfies Reply<'Error'>) : page('The site is busy', message),
  );
}

/** When a page that it would cache fails to render, Next.js skips the error views and sends three words with no type. */
export function replaceBareFailure(response: ServerResponse) {
  const writeHead = response.writeHead.bind(response) as (...parts: unknown[]) => ServerResponse;
  const end = response.end.bind(response) as (...parts: unknown[]) => ServerResponse;
  let isBare = false;

  response.writeHead = (...parts: unknown[]) => {
    // The middleware says that a search may be kept before it knows how the search goes.
    if (parts[0] === 500) response.setHeader('cache-control', 'private, no-store');
    isBare = parts[0] === 500 && !response.hasHeader('content-type');
    if (!isBare) return writeHead(...parts);
    response.removeHeader('content-length');
    return writeHead(500, HEADERS);
  };
  response.end = (...parts: unknown[]) => (isBare ? end(PAGE) : end(...parts));
}
