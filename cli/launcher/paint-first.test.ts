import { startHttpDouble } from '../../e2e/support/loopback';
import { paintBeforeScripts } from './paint-first';

const SCRIPT = '<script src="/_next/static/chunks/a.js" async=""></script>';
const PAGE = Buffer.from(`<html><head><title>Café</title>${SCRIPT}</head><body>é${SCRIPT}</body></html>`);

async function served(type, pieces) {
  const server = await startHttpDouble((_request, response) => {
    paintBeforeScripts(response);
    response.setHeader('content-type', type).setHeader('content-length', Buffer.concat(pieces).length);
    for (const piece of pieces.slice(0, -1)) response.write(piece);
    response.end(pieces.at(-1));
  });
  return (await fetch(server.url)).text().finally(server.stop);
}

test('the scripts of the head wait, wherever the page is cut', async () => {
  const whole = await served('text/html', [PAGE]);
  expect(whole).toMatch(/Café<\/title><script>.*\(\["\/_next\/static\/chunks\/a.js"\]\)<\/script><\/head>/);
  expect(whole.endsWith(`</head><body>é${SCRIPT}</body></html>`)).toBe(true);
  expect(
    await served(
      'text/html',
      [...PAGE].map((byte) => Buffer.of(byte)),
    ),
  ).toBe(whole);
});

test('a page with no head, and what is no page, are left as they are', async () => {
  expect(await served('text/html', [Buffer.from('<p>a'), Buffer.from('b')])).toBe('<p>ab');
  expect(await served('text/plain', [PAGE])).toBe(PAGE.toString());
});
