import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHttpDouble } from '../../e2e/support/loopback';
import { lane } from './lane';
import { withLoadShedding } from './shed-load';

describe('a site whose searches are stuck', () => {
  let site;
  let seen;
  let unstick;

  beforeEach(async () => {
    // Its own, since the last test's requests may still be closing.
    const own = (seen = { started: [], arrived: 0, closed: 0 });
    const stuck = new Promise((resolve) => (unstick = resolve));
    const listener = withLoadShedding(async (request, response) => {
      own.started.push(request.url);
      if (request.headers.slow) await stuck;
      response.end();
    });
    site = await startHttpDouble((request, response) => {
      listener(request, response);
      own.arrived++;
      response.once('close', () => own.closed++);
    });
  });
  afterEach(() => (unstick(), site.stop()));

  const ask = (path, { from = '203.0.113.1', slow = '', ...options } = {}) =>
    new Promise((resolve) =>
      http
        .request(site.url + path, { ...options, agent: false, headers: { 'x-forwarded-for': from, slow } }, resolve)
        .on('error', resolve)
        .end(),
    );
  const until = async (isSo) => {
    while (!isSo()) await sleep(5);
  };
  async function burst(count, pathOf, options = {}) {
    const expected = seen.arrived + count;
    const replies = Array.from({ length: count }, (_, index) => ask(pathOf(index), { slow: '1', ...options }));
    await until(() => seen.arrived === expected);
    return replies;
  }
  const statuses = async (replies) => new Set((await Promise.all(replies)).map(({ statusCode }) => statusCode));

  test.each([
    ['GET', '/?q=loft', 70],
    ['GET', '/api/listings?q=loft', 70],
    ['GET', '/api/map/pins?zoom=', 70],
    ['GET', '/map?q=', 70],
    ['HEAD', '/dob-permits?q=', 70],
    ['POST', '/api/chat?', 70],
    ['POST', '/?q=loft', 70],
    ['POST', '/boroughs/queens?', 70],
    ['GET', '/listings/never-seen-', 260],
  ])('sheds a flood of %s %s, and still serves pages, inquiries and other visitors', async (method, path, count) => {
    await ask('/listings/20-jay-st');
    const replies = await burst(count, (index) => path + index, { method });
    const { statusCode, headers } = await Promise.race(replies);
    expect([statusCode, headers['retry-after'], headers['cache-control']]).toEqual([429, '10', 'no-store']);
    expect(seen.started.length).toBeLessThanOrEqual(4);

    const others = [
      ask('/'),
      ask('/listings/20-jay-st?utm_source=mail'),
      ask('/api/inquiries', { method: 'POST' }),
      ask(`${path}0`, { method, from: '203.0.113.2' }),
    ];
    expect(await statuses(others)).toEqual(new Set([200]));
  });

  test('forms that wait for the search they redirect to do not hold it up', async () => {
    await burst(5, () => '/team-commute', { method: 'POST' });
    expect((await ask('/?sort=commute')).statusCode).toBe(200);
  });

  test('never starts on a search whose client has left', async () => {
    const leaving = new AbortController();
    await burst(10, (index) => `/?q=${index}`, { signal: leaving.signal });
    leaving.abort();
    await until(() => seen.closed === 10);
    unstick();
    await ask('/?q=last');
    expect(seen.started).toHaveLength(4);
  });

  test("refuses nothing of an office's searches, prefetches and photos", async () => {
    const replies = [
      ...(await burst(40, (index) => `/?q=${index}`)),
      ...(await burst(120, (index) => `/listings/space-${index}`)),
      ...(await burst(300, (index) => `/photos/${index}.webp`)),
    ];
    unstick();
    expect(await statuses(replies)).toEqual(new Set([200]));
  });
});

describe('a lane', () => {
  let events;
  let finish;
  let join;
  beforeEach(() => {
    jest.useFakeTimers();
    events = [];
    const joinLane = lane({ running: 1, runningEach: 1, waiting: 4, waitingEach: 4, waitSeconds: 15 });
    join = (...names) =>
      names.forEach((name) =>
        joinLane({
          visitor: name[0],
          start: (done) => (events.push(name), (finish = done)),
          refuse: (status) => events.push(`${name} ${status}`),
        }),
      );
  });
  afterEach(() => jest.useRealTimers());

  test('takes visitors in turn, and makes room at the cost of whoever asks for the most', () => {
    join('a1', 'a2', 'a3', 'a4', 'a5', 'a6', 'b1');
    for (let turn = 0; turn < 4; turn++) {
      finish();
      jest.advanceTimersByTime(1);
    }
    expect(events).toEqual(['a1', 'a6 429', 'a5 503', 'a2', 'b1', 'a3', 'a4']);
  });

  test('passes over work that hangs, and refuses what has waited too long', () => {
    join('a1', 'b1', 'c1');
    jest.advanceTimersByTime(15_000);
    expect(events).toEqual(['a1', 'b1', 'c1 503']);
  });
});
