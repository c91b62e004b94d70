import { isRefusal, Refusal } from '#lib/domain/refusal';
import { ServiceUnavailable } from '#lib/domain/service-unavailable';
import { isLoopback, settings } from './settings';

type Options = {
  headers: Record<string, string>;
  /** Makes the request a POST, unless `method` says otherwise. */
  body?: string;
  method?: 'PATCH';
  timeoutSeconds: number;
  maxMegabytes: number;
};

const NOT_MODIFIED = 304;
const TOO_MANY_REQUESTS = 429;

export const mayContact = (url: string) => !settings().OFFLINE || isLoopback(url);

/** Retry-After is a number of seconds or a date. */
function secondsToWait(header: string | null) {
  const seconds = /^\d+$/.test(header ?? '') ? Number(header) : (Date.parse(header ?? '') - Date.now()) / 1000;
  return seconds > 0 ? Math.ceil(seconds) : 0;
}

async function readBody({ body }: Response, host: string, maxMegabytes: number) {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > maxMegabytes * 2 ** 20) throw new Refusal(`The reply from ${host} is over ${maxMegabytes} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function download(url: URL, { headers, body, method, timeoutSeconds, maxMegabytes }: Options) {
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    // Offline, a redirect could lead off this machine.
    const redirect = settings().OFFLINE ? 'manual' : 'follow';
    const response = await fetch(url, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers,
      body,
      signal,
      redirect,
      cache: 'no-store',
    });
    return { response, bytes: await readBody(response, url.host, maxMegabytes) };
  } catch (error) {
    if (isRefusal(error)) throw error;
    const { code = 'no reply' } = ((error as Error).cause ?? {}) as { code?: string };
    const cause = signal.aborted ? `did not answer within ${timeoutSeconds} s` : `could not be reached (${code})`;
    throw new ServiceUnavailable(`${url.host} ${cause}.`);
  }
}

/** Downloads from an address in the settings. Null means that it has not changed since the version in `headers`. */
export async function askService(url: URL, options: Options) {
  if (!mayContact(url.href)) throw new Refusal(`The site is set to work offline, so ${url.host} was not contacted.`);
  const { response, bytes } = await download(url, options);
  const { status, headers } = response;
  if (response.ok) return { bytes, headers };
  if (status === NOT_MODIFIED) return null;

  // Socrata and the models' APIs explain a request that they refuse.
  const reason = /"message"\s*:\s*"([^"]{1,200})/.exec(bytes.toString('utf8', 0, 2000))?.[1];
  const message = `${url.host} answered ${status}${reason ? `: ${reason}` : ''}.`;
  if (status !== TOO_MANY_REQUESTS && status < 500) throw new Refusal(message);
  throw new ServiceUnavailable(message, status === TOO_MANY_REQUESTS, secondsToWait(headers.get('retry-after')));
}
