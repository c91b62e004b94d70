import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { S3_KEYS, startS3 } from '../../e2e/support/s3';
import { s3Bucket } from './s3-bucket';

const LARGE = randomBytes(17 * 2 ** 20);
let s3, bucket;

beforeEach(async () => {
  s3 = await startS3();
  process.env.FETCH_ALLOW_HOSTS = s3.host;
  bucket = s3Bucket({ endpoint: s3.url, region: 'us-east-1', bucket: s3.bucket, prefix: 'site/' }, S3_KEYS);
});
afterEach(() => s3.stop());

const put = (name, bytes) => bucket.put(name, (output) => pipeline(Readable.from([bytes]), output));

test('a large file goes in parts and comes back whole, though a part is refused and the joining fails after its 200', async () => {
  const failures = new Map([
    ['PUT', s3.failure(503, 'SlowDown')],
    ['POST', s3.failure(200, 'InternalError')],
  ]);
  s3.intercept = (method, url) => {
    const failure = url.searchParams.has('uploadId') && failures.get(method);
    return failure && failures.delete(method) && failure;
  };
  await put('large', LARGE);
  expect(failures.size).toBe(0);
  expect((await buffer(bucket.read('large', LARGE.length))).equals(LARGE)).toBe(true);
});

test('an upload that fails leaves no file, and its parts can be cleared', async () => {
  s3.intercept = (_method, url) => url.searchParams.get('partNumber') === '2' && s3.failure(403, 'AccessDenied');
  await expect(put('large', LARGE)).rejects.toThrow('answered AccessDenied');
  expect([s3.objects.size, s3.uploads.size]).toEqual([0, 1]);
  await bucket.remove('large');
  expect(s3.uploads.size).toBe(0);
});

test('a list goes through every page, and keeps to its prefix', async () => {
  for (const key of ['site/a1', 'site/a2', 'site/a3', 'site/b', 'a4']) s3.objects.set(key, Buffer.from('xy'));
  expect((await bucket.list('a')).map(({ name, bytes }) => name + bytes)).toEqual(['a12', 'a22', 'a32']);
});

test('a private address is not contacted unless it is allowed', async () => {
  process.env.FETCH_ALLOW_HOSTS = '';
  s3.intercept = jest.fn();
  await expect(bucket.list('')).rejects.toThrow('is a private address');
  expect(s3.intercept).not.toHaveBeenCalled();
});
