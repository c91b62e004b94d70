import { lookup } from 'node:dns';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { isRefusal, Refusal } from '#lib/domain/refusal';

/** `allowHosts` (`host` or `host:port`) may be private. With `offline`, only those on loopback are contacted. */
export type FetchPolicy = { offline: boolean; allowHosts: string[] };

export type FetchOptions = {
  policy: FetchPolicy;
  maxBytes: number;
  /** For the whole download, redirects included. */
  timeoutMs: number;
  accept?: string;
  /** A further rule for every hop. It is given `host`, or `host:port` where the link has a port. */
  isAllowedHost?: (host: string) => boolean;
};

export type Download = { bytes: Buffer; contentType: string; url: string };

const MAX_REDIRECTS = 5;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

const bareHostname = (url: URL) => url.hostname.replace(/^\[|\]$/g, '');
const isLoopback = (address: string) => ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';

export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

export function isListedHost(url: URL, { allowHosts }: FetchPolicy): boolean {
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  return allowHosts.some((host) => [url.hostname, `${url.hostname}:${port}`].includes(host.trim().toLowerCase()));
}

/**
 * Why a link may not be fetched, or null. `addresses` are those that its name resolves to. It is asked once with
 * none before the look-up, since offline even a look-up is contact with the outside.
 */
export function objectionTo(url: URL, addresses: string[], policy: FetchPolicy): string | null {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return 'Only http and https links can be fetched.';
  if (url.username || url.password) return 'A link with a user name or password in it cannot be fetched.';
  const name = bareHostname(url);
  const known = ipaddr.isValid(name) ? [name] : addresses;
  if (policy.offline && !((name === 'localhost' || isLoopback(name)) && known.every(isLoopback))) {
    return `The site is set to work offline, so ${url.host} was not contacted.`;
  }
  if (known.every(isPublicAddress) || isListedHost(url, policy)) return null;
  return `${url.host} is a private address, so it was not contacted.`;
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export function guardedLookup(url: URL, policy: FetchPolicy): LookupFunction {
  return (hostname, options, callback) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return callback(error, found, family);
      const addresses = Array.isArray(found) ? found.map(({ address }) => address) : [found];
      const objection = objectionTo(url, addresses, policy);
      callback(objection ? new Refusal(objection) : null, found, family);
    });
}

function request(url: URL, { policy, accept = '*/*', isAllowedHost }: FetchOptions, signal: AbortSignal) {
  if (isAllowedHost?.(url.host) === false)
    throw new Refusal(`The link leads to ${url.host}, which is not an expected host.`);
  const objection = objectionTo(url, [], policy);
  if (objection) throw new Refusal(objection);

  const headers = { accept, 'accept-encoding': 'identity', 'user-agent': 'nyc-lofts' };
  const get = url.protocol === 'https:' ? getHttps : getHttp;
  // No shared agent: a kept-alive socket would skip the look-up, and with it the check.
  return new Promise<IncomingMessage>((resolve, reject) => {
    get(url, { headers, signal, agent: false, lookup: guardedLookup(url, policy) }, resolve).on('error', reject);
  });
}

async function readBody(response: IncomingMessage, url: URL, maxBytes: number): Promise<Buffer> {
  const status = response.statusCode ?? 0;
  if (status < 200 || status > 299) throw new Refusal(`HTTP error! status: ${status} from ${url.host}.`);
  const limit = maxBytes >= 2 ** 20 ? `${Math.round(maxBytes / 2 ** 20)} MB` : `${maxBytes} bytes`;
  const tooLarge = new Refusal(`The file at ${url.host} is over ${limit}.`);
  if (Number(response.headers['content-length']) > maxBytes) throw tooLarge;

  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Downloads a link that a user gave. Every failure is a Refusal that names the host but not the path, which may be secret. */
export async function fetchPublic(link: string, options: FetchOptions): Promise<Download> {
  if (!URL.canParse(link)) throw new Refusal('The link is not a valid web address.');
  const signal = AbortSignal.timeout(options.timeoutMs);
  let url = new URL(link);
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await request(url, options, signal);
      try {
        const { location, 'content-type': contentType = '' } = response.headers;
        if (location && REDIRECT_STATUSES.includes(response.statusCode ?? 0)) {
          url = new URL(location, url);
          continue;
        }
        const bytes = await readBody(response, url, options.maxBytes);
        // A reply with no stated length that is cut off by the timer ends without an error.
        signal.throwIfAborted();
        return { bytes, contentType, url: url.href };
      } finally {
        response.destroy();
      }
    }
  } catch (error) {
    if (isRefusal(error)) throw error;
    if (signal.aborted) throw new Refusal(`${url.host} did not finish answering within ${options.timeoutMs / 1000} s.`);
    throw new Refusal(`The download from ${url.host} failed (${(error as NodeJS.ErrnoException).code ?? 'no reply'}).`);
  }
  throw new Refusal(`The link redirects more than ${MAX_REDIRECTS} times.`);
}
