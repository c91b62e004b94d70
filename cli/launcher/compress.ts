import { constants } from 'node:zlib';
import compression from 'compression';
import type { Render } from './shed-load';

// Next.js has only gzip. Brotli makes a page a quarter smaller, since its window reaches from a card's data to its markup.
const compress = compression({
  level: 4,
  chunkSize: 64 * 1024,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 20 } },
});

export function withCompression(render: Render): Render {
  return (request, response) =>
    new Promise((resolve) =>
      compress(request, response, () => {
        // Next.js would flush after each small piece. No page is sent before it is whole, so that only costs time and bytes.
        resolve(render(request, Object.assign(response, { flush() {} })));
      }),
    );
}
