// Next.js would believe whatever forwarding headers a client sends. This leaves it one address and one host.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import { logProblem } from '#lib/gateways/log';
import { isLoopback, type Settings } from '#lib/gateways/settings';
import { HIDDEN_ADDRESS, parseAddress } from '#lib/server/http/address';

type ProxySettings = Pick<Settings, 'TRUST_PROXY' | 'SITE_URL' | 'SECOND_BRAND_HOSTS'>;

const PRIVATE_RANGES = ['loopback', 'private', 'linkLocal', 'uniqueLocal', 'carrierGradeNat'];
const THIS_MACHINE = ['127.0.0.1', '::1'];
const REMEMBERED_MS = 10 * 60_000;
const FORWARDING = /^(forwarded|x-real-ip|x-forwarded-(for|host|port|proto))$/;

const rangeOf = (entry: string) => parseAddress(entry)?.range();
const isPrivate = (entry: string) => PRIVATE_RANGES.includes(rangeOf(entry) ?? '');
const plain = (entry: string) => parseAddress(entry)?.toString() ?? entry.trim();
const entriesOf = (header: string | string[] | undefined) => (header ? String(header).split(',').map(plain) : []);
const isWrite = ({ method }: IncomingMessage) => method !== 'GET' && method !== 'HEAD';

const forwarded = (headers: IncomingHttpHeaders, name: 'for' | 'host') =>
  entriesOf(headers.forwarded).map((hop) => new RegExp(`(?:^|;) *${name}="?([^;"]*)`, 'i').exec(hop)?.[1] ?? '');

/** The addresses in each header that proxies use, nearest last. The most usual header is first. */
const chainsOf = (headers: IncomingHttpHeaders) => [
  entriesOf(headers['x-forwarded-for']),
  entriesOf(headers['x-real-ip']),
  forwarded(headers, 'for').map(plain),
];

/**
 * One request cannot show whether a proxy wrote a header or only passed on the visitor's, nor whether a private entry is
 * a visitor or another proxy. Ordinary traffic does, so what it shows is remembered. Only writes count, of which each
 * open tab sends one every few seconds, since health checks and static files often take another way in.
 */
function addressReader(settings: ProxySettings) {
  const { TRUST_PROXY } = settings;
  const seen = new LRUCache<string, true>({ max: 5000, ttl: REMEMBERED_MS });

  function proxysChain(request: IncomingMessage, peer: string) {
    const chains = chainsOf(request.headers);
    const lacks = (index: number) => `${peer} over ${request.httpVersion} leaves out header ${index}`;
    const hasAny = chains.some((chain) => chain.length > 0);
    // With no header at all, it may be a script on this machine. But HTTP/1.0 is nginx.
    if (isWrite(request) && (hasAny || request.httpVersion === '1.0'))
      chains.forEach((chain, index) => chain.length === 0 && seen.set(lacks(index), true));
    return chains.find((chain, index) => chain.length > 0 && !seen.has(lacks(index))) ?? [];
  }

  function visitorIn(chain: string[], peer: string, isEvidence: boolean) {
    const hops = [...chain];
    while (hops.length > 1 && [...THIS_MACHINE, peer].includes(hops.at(-1) ?? '')) hops.pop();
    const nearest = hops.at(-1) ?? '';
    if (!rangeOf(nearest)) return undefined;

    const [facesVisitors, isVisitor] = [`${peer} faces the public`, `${nearest} is a visitor`];
    if (isEvidence && !isPrivate(nearest)) seen.set(facesVisitors, true);
    else if (isEvidence && hops.length === 1) seen.set(isVisitor, true);
    if (rangeOf(nearest) === 'loopback' || seen.has(facesVisitors) || seen.has(isVisitor)) return nearest;
    const outermost = hops.findLast((hop) => !isPrivate(hop)) ?? '';
    return rangeOf(outermost) ? outermost : nearest;
  }

  function hidden(request: IncomingMessage) {
    if (request.url === '/api/presence' && !seen.has(HIDDEN_ADDRESS)) {
      seen.set(HIDDEN_ADDRESS, true);
      logProblem('visitor-address-hidden', 'The proxy sends no X-Forwarded-For, so all visitors share their limits.');
    }
    return HIDDEN_ADDRESS;
  }

  return (request: IncomingMessage, peer: string) => {
    const address = TRUST_PROXY
      ? chainsOf(request.headers)
          .find((chain) => chain.length > 0)
          ?.at(-1)
      : visitorIn(proxysChain(request, peer), peer, isWrite(request));
    return address || (isLoopback(settings.SITE_URL) ? peer : hidden(request));
  };
}

/** A proxy that keeps `Host` has no need of a forwarded one, so that is then the visitor's own, and is ignored. */
function hostOf(request: IncomingMessage, { TRUST_PROXY, SITE_URL, SECOND_BRAND_HOSTS }: ProxySettings) {
  const { headers } = request;
  const site = new URL(SITE_URL);
  const ours = [site.hostname, ...SECOND_BRAND_HOSTS].flatMap((host) => [host, `${host}:${site.port || 443}`]);
  const isOurs = (host = '') => ours.includes(host.toLowerCase());
  if (isOurs(headers.host) || isOurs(headers.host?.replace(/:\d+$/, ''))) return headers.host;

  const claimed = entriesOf(headers['x-forwarded-host']).at(-1) ?? forwarded(headers, 'host').at(-1);
  if (claimed && (TRUST_PROXY || isOurs(claimed))) return claimed;
  // Where the proxy names only its upstream, every form would be taken for one from another site.
  const origin = isWrite(request) ? headers.origin?.replace(/^https?:\/\//, '') : undefined;
  return isOurs(origin) ? origin : headers.host;
}

/** Without TRUST_PROXY, a peer on this machine or a private network is taken for a proxy, and any other for a visitor. */
export function proxyReader(settings: ProxySettings) {
  const addressOf = addressReader(settings);
  return function settleForwarding(request: IncomingMessage) {
    const { headers, socket } = request;
    const peer = plain(socket.remoteAddress ?? '');
    const isProxy = settings.TRUST_PROXY ?? isPrivate(peer);
    const [address, host] = isProxy ? [addressOf(request, peer), hostOf(request, settings)] : [peer, headers.host];
    // Links are made from SITE_URL, so the forwarded protocol and port have no use.
    for (const name of Object.keys(headers)) if (FORWARDING.test(name)) delete headers[name];
    Object.assign(headers, { 'x-forwarded-for': address }, host && { host });
  };
}
