import { parseSettings } from '#lib/gateways/settings';
import { visitorNetwork } from '#lib/server/http/address';
import { proxyReader } from './proxy';

/** A site that has just started. Gives the headers that Next.js would see. */
function site(env = {}) {
  const settle = proxyReader(
    parseSettings({ SITE_URL: 'https://lofts.test', SECOND_BRAND_HOSTS: 'offices.test', ...env }),
  );
  const send = (headers, { peer = '127.0.0.1', ...rest } = {}) => {
    const request = { method: 'POST', httpVersion: '1.1', headers: { ...headers }, socket: { remoteAddress: peer } };
    settle({ ...request, ...rest });
    return request.headers;
  };
  return { send, visitor: (...request) => visitorNetwork(send(...request)['x-forwarded-for']) };
}
const via = (chain) => ({ 'x-forwarded-for': chain });

describe('with no setting', () => {
  test.each([
    ['127.0.0.1', via('203.0.113.7'), '203.0.113.7'],
    ['::ffff:172.17.0.1', via('203.0.113.7:51234'), '203.0.113.7'],
    ['fd00::1', via('::ffff:203.0.113.7'), '203.0.113.7'],
    ['::1', via('[2001:db8:1:2:a:b:c:d]:443'), '2001:db8:1:2::/64'],
    ['10.0.0.5', via('8.8.8.8, 203.0.113.7'), '203.0.113.7'],
    ['127.0.0.1', via('8.8.8.8, 203.0.113.7, 10.0.0.2, 127.0.0.1'), '203.0.113.7'],
    ['127.0.0.1', via('10.9.9.9, 192.168.1.5, 127.0.0.1'), '192.168.1.5'],
    ['127.0.0.1', via('nonsense, 192.168.1.5'), '192.168.1.5'],
    ['127.0.0.1', via('8.8.8.8, 127.0.0.2'), '127.0.0.2'],
    ['127.0.0.1', { 'x-real-ip': '203.0.113.7' }, '203.0.113.7'],
    ['127.0.0.1', { forwarded: 'for=8.8.8.8, proto=https;For="[2001:db8::7]:80"' }, '2001:db8::/64'],
    ['127.0.0.1', { ...via('203.0.113.7'), 'x-real-ip': '8.8.8.8', forwarded: 'for=8.8.8.8' }, '203.0.113.7'],
    ['127.0.0.1', via('8.8.8.8, unknown'), 'unknown'],
    ['127.0.0.1', {}, 'unknown'],
    ['198.51.100.1', { ...via('8.8.8.8'), 'x-real-ip': '8.8.8.8' }, '198.51.100.1'],
    ['::ffff:198.51.100.1', {}, '198.51.100.1'],
  ])('from %s with %j, the visitor is %s', (peer, headers, visitor) =>
    expect(site().visitor(headers, { peer })).toBe(visitor),
  );

  test('a site on localhost has no proxy to miss', () => expect(site({ SITE_URL: '' }).visitor({})).toBe('127.0.0.1'));

  test.each(['203.0.113.7', '192.168.1.5'])(
    'after a visit from %s, a private client cannot pose as a proxy',
    (first) => {
      const { visitor } = site();
      visitor(via(first));
      expect(visitor(via('8.8.8.8, 192.168.1.5'))).toBe('192.168.1.5');
    },
  );

  test("a load balancer's health check does not make it a visitor", () => {
    const { visitor } = site();
    visitor(via('10.0.0.2'), { method: 'GET' });
    visitor({});
    expect(visitor(via('203.0.113.7, 10.0.0.2'))).toBe('203.0.113.7');
  });

  test('a header that the proxy was seen to leave out is the visitor’s own', () => {
    const { visitor } = site();
    visitor({ 'x-real-ip': '203.0.113.8' });
    expect(visitor({ ...via('8.8.8.8'), 'x-real-ip': '203.0.113.7' })).toBe('203.0.113.7');

    const nginx = { httpVersion: '1.0' };
    visitor({}, nginx);
    expect(visitor(via('8.8.8.8'), nginx)).toBe('unknown');
  });

  test.each([
    [{ host: 'lofts.test', 'x-forwarded-host': 'offices.test' }, {}, 'lofts.test'],
    [{ host: 'app:3000', 'x-forwarded-host': 'offices.test' }, {}, 'offices.test'],
    [{ host: 'app:3000', forwarded: 'for=8.8.8.8;host="offices.test"' }, {}, 'offices.test'],
    [{ host: 'app:3000', 'x-forwarded-host': 'evil.test' }, {}, 'app:3000'],
    [{ host: 'app:3000', 'x-forwarded-host': 'offices.test:666' }, {}, 'app:3000'],
    [{ host: 'app:3000', 'x-forwarded-host': 'offices.test' }, { peer: '198.51.100.1' }, 'app:3000'],
    [{ host: 'app:3000', origin: 'https://lofts.test' }, {}, 'lofts.test'],
    [{ host: 'app:3000', origin: 'https://evil.test' }, {}, 'app:3000'],
    [{ host: 'app:3000', origin: 'https://offices.test' }, { method: 'GET' }, 'app:3000'],
  ])('%j %j is for the host %s, and no forwarded host or protocol is left', (headers, request, host) => {
    const { origin, ...left } = site().send({ ...headers, 'x-forwarded-proto': 'javascript' }, request);
    expect(left).toEqual({ host, 'x-forwarded-for': expect.any(String) });
  });
});

test('TRUST_PROXY=0 believes nobody', () =>
  expect(site({ TRUST_PROXY: '0' }).visitor(via('8.8.8.8'))).toBe('127.0.0.1'));

test('TRUST_PROXY=1 takes the last entry, from any peer', () =>
  expect(site({ TRUST_PROXY: '1' }).visitor(via('8.8.8.8, 10.0.0.2'), { peer: '198.51.100.1' })).toBe('10.0.0.2'));
