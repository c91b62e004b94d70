import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { createRequire } from 'node:module';
import { format, stripVTControlCharacters } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { withoutNode20Warning } from '#cli/setup/node-20';
import { matchRoute } from '#lib/domain/routes/match-route';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { savedSettings } from '#lib/gateways/saved-settings';
import { isLoopback, settings } from '#lib/gateways/settings';
import { withCompression } from './compress';
import { replaceBareFailure } from './failure-page';
import { withPackedFiles } from './packed-files';
import { paintBeforeScripts } from './paint-first';
import { proxyReader } from './proxy';
import { withReplyCache } from './reply-cache';
import { withLoadShedding, type Render } from './shed-load';

let failedAt = 0;

// Past Node's default of 511, a connection is dropped, and its client tries again only after seconds.
const UNACCEPTED_CONNECTIONS = 4096;

/** Next.js reports a failed page as free text over many lines. */
function logAsJson(...parts: unknown[]) {
  const text = stripVTControlCharacters(format(...parts));
  if (text.startsWith('{"at":')) return void process.stderr.write(`${text}\n`);
  failedAt = Date.now();
  logProblem('server-error', text);
}

const isPublicPage = ({ url = '' }: http.IncomingMessage) => Boolean(matchRoute(url.replace(/\?.*/, '')));

/** Takes the port at once, so that a busy one is reported before any slow step. Requests wait for `serve`. */
export async function openWebServer() {
  const { PORT, BIND_ADDRESS, SITE_URL } = settings();
  const address = BIND_ADDRESS ?? (isLoopback(SITE_URL) ? '127.0.0.1' : '0.0.0.0');
  let handle: http.RequestListener = (_request, response) => {
    response
      .writeHead(503, { 'content-type': 'text/plain', 'retry-after': '5', refresh: '5' })
      .end('The site is starting.');
  };

  const settleForwarding = proxyReader({
    ...settings(),
    // An admin may save the public address while the site runs.
    get SITE_URL() {
      return savedSettings()?.SITE_URL ?? SITE_URL;
    },
  });
  const server = http.createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    settleForwarding(request);
    handle(request, response);
  });

  try {
    await once(server.listen(PORT, address, UNACCEPTED_CONNECTIONS), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Refusal(`Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`);
  }

  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  const localUrl = `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`;
  const purgePath = `/${randomUUID()}`;
  return {
    localUrl,
    async serve(dir: string, dev: boolean) {
      Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
      process.chdir(dir);
      if (!dev) {
        process.env.REPLY_CACHE_PURGE_URL = localUrl + purgePath;
        // V8 would let the heap grow to four times what is live, which is over a gigabyte under a crawler.
        setFlagsFromString('--heap-growing-percent=30');
        // tsx, where it runs, turns these on, and Node would then read and keep the map of each of the build's files.
        process.setSourceMapsEnabled(false);
        console.error = logAsJson;
        console.warn = withoutNode20Warning(logAsJson);
      }
      // Loaded after NODE_ENV is set, which picks its React.
      const next = createRequire(import.meta.url)('next') as typeof import('next').default;
      const app = next({ dev, dir, hostname: 'localhost', port: PORT, httpServer: server });
      await app.prepare();
      const handler = app.getRequestHandler();
      const render: Render = (request, response) => {
        if (!dev && isPublicPage(request)) paintBeforeScripts(response);
        replaceBareFailure(response);
        return handler(request, response);
      };
      const site = withLoadShedding(withCompression(render));
      handle = dev ? render : withPackedFiles(dir, withReplyCache({ purgePath, failedAt: () => failedAt }, site));
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
