import { revalidateTag } from 'next/cache';
import { testBackend } from '../../../supabase/tests/backend';
import { expireChangedPages } from './cache';
import { changeSetting } from './site-settings';

let mockDataCache;
jest.mock('next/cache', () => ({
  revalidateTag: jest.fn(),
  unstable_cache: (read, key) => async () => {
    if (!mockDataCache.has(key.join())) mockDataCache.set(key.join(), await read());
    return mockDataCache.get(key.join());
  },
}));

testBackend();

const coldStart = () => delete globalThis.seenVersions;
async function expired() {
  revalidateTag.mockClear();
  await expireChangedPages();
  return revalidateTag.mock.calls.map(([topic]) => topic);
}

let everyTopic;
beforeEach(async () => {
  mockDataCache = new Map();
  coldStart();
  everyTopic = await expired();
});

test('a running instance expires what changed, once', async () => {
  await changeSetting('brand_name', 'First');
  expect([await expired(), await expired()]).toEqual([['settings'], []]);
});

test('a cold instance that shares the cache expires nothing', async () => {
  coldStart();
  expect(await expired()).toEqual([]);
});

test('a change made while no instance ran is expired by the first to start, and not by the next', async () => {
  await changeSetting('brand_name', 'Second');
  coldStart();
  expect(await expired()).toEqual(['settings']);
  coldStart();
  expect(await expired()).toEqual([]);
});

test("an instance with a cache of its own does not go by another's", async () => {
  mockDataCache = new Map();
  coldStart();
  expect(await expired()).toEqual(everyTopic);
  expect(everyTopic).toContain('listings');
});

test('a note that was evicted expires nothing on a running instance', async () => {
  mockDataCache.clear();
  expect(await expired()).toEqual([]);
});
