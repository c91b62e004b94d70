import ipaddr from 'ipaddr.js';

/** Stands in `x-forwarded-for` for every visitor of a proxy that passes on no address. */
export const HIDDEN_ADDRESS = 'unknown';

/** Reads an address as proxies write it: with a port, brackets or quotes, or as IPv4 inside IPv6. */
export function parseAddress(entry: string) {
  const text = entry.trim().replace(/^"(.*)"$/, '$1');
  const bare = (/^\[(.+)\](?::\w+)?$/.exec(text) ?? /^([\d.]+):\w+$/.exec(text))?.[1] ?? text;
  return ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare) ? ipaddr.process(bare) : null;
}

/** Whom limits count, from the last entry of `x-forwarded-for`. One IPv6 customer has a whole /64 to choose from. */
export function visitorNetwork(forwardedFor: string | null | undefined) {
  const entry = forwardedFor?.split(',').at(-1)?.trim() ?? '';
  const address = parseAddress(entry);
  if (!(address instanceof ipaddr.IPv6)) return address?.toString() ?? entry;
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
