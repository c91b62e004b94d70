import { once } from 'node:events';
import { createServer } from 'node:http';
import { fetchPublic, isPublicAddress, objectionTo } from './public-fetch';

describe('the address rule', () => {
  const ONLINE = { offline: false, allowHosts: [] };

  test.each([
    ...['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '0.0.0.0', '224.0.0.1'],
    ...['::1', '::', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', '::a00:1', 'nonsense'],
  ])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

  test.each(['93.184.216.34', '2606:2800:220:1::1'])('%s is public', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );

  test.each([
    ['https://example.com/', ['93.184.216.34'], ONLINE, null],
    ['https://example.com/', ['93.184.216.34', '10.0.0.1'], ONLINE, 'private'],
    ['http://0x0a000001/', [], ONLINE, 'private'],
    ['https://files.example/', ['10.0.0.1'], { ...ONLINE, allowHosts: ['Files.example:443'] }, null],
    ['https://files.example:8443/', ['10.0.0.1'], { ...ONLINE, allowHosts: ['files.example:443'] }, 'private'],
    ['https://example.com/', [], { offline: true, allowHosts: ['example.com'] }, 'offline'],
    ['ftp://example.com/', [], ONLINE, 'http'],
    ['https://a:b@example.com/', [], ONLINE, 'password'],
  ])('%s at %j under %j meets the objection %p', (link, addresses, policy, word) => {
    expect(objectionTo(new URL(link), addresses, policy)).toEqual(word && expect.stringContaining(word));
  });
});

describe('a download', () => {
  const routes = {
    '/file': (response) => response.setHeader('content-type', 'text/csv').end('a,b'),
    '/moved': (response) => response.writeHead(307, { location: '/file' }).end(),
    '/loop': (response) => response.writeHead(302, { location: '/loop' }).end(),
    '/away': (response) => response.writeHead(302, { location: `http://localhost:${port()}/file` }).end(),
    '/missing': (response) => response.writeHead(404).end(),
    '/declared': (response) => response.writeHead(200, { 'content-length': 5000 }).write('a'),
    '/endless': (response) => response.write('a'.repeat(5000)),
    '/stalled': (response) => response.write('a'),
    '/cut': (response) => response.writeHead(200, { 'content-length': 50 }).write('a', () => response.destroy()),
  };
  let asked;
  const server = createServer((request, response) => {
    asked.push(request.url);
    routes[request.url](response);
  });
  const port = () => server.address().port;
  const get = (path, options = {}) =>
    fetchPublic(`http://127.0.0.1:${port()}${path}`, {
      policy: { offline: true, allowHosts: [`127.0.0.1:${port()}`] },
      maxBytes: 100,
      timeoutMs: 30_000,
      ...options,
    });

  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => void (asked = []));
  afterAll(() => void server.close());

  test('follows a redirect', async () => {
    expect(await get('/moved')).toEqual({
      bytes: Buffer.from('a,b'),
      contentType: 'text/csv',
      url: `http://127.0.0.1:${port()}/file`,
    });
  });

  test('never reaches a private address that is not allowed, directly or by a name after a redirect', async () => {
    await expect(get('/file', { policy: { offline: true, allowHosts: [] } })).rejects.toThrow('private address');
    await expect(get('/away')).rejects.toThrow('private address');
    expect(asked).toEqual(['/away']);
  });

  test.each([
    ['/missing', {}, 'HTTP error! status: 404'],
    ['/loop', {}, 'redirects more than'],
    ['/declared', {}, 'over 100 bytes'],
    ['/endless', {}, 'over 100 bytes'],
    ['/stalled', { timeoutMs: 100 }, 'did not finish'],
    ['/cut', {}, 'failed'],
    ['/away', { isAllowedHost: (host) => host.startsWith('127.') }, 'not an expected host'],
  ])('of %s is refused', async (path, options, cause) => {
    await expect(get(path, options)).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringContaining(cause),
    });
  });
});
