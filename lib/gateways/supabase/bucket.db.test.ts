import { startHttpDouble } from '../../../e2e/support/loopback';
import { testBackend } from '../../../supabase/tests/backend';
import { bucket } from './bucket';

const backend = testBackend();
afterEach(() => (process.env.SUPABASE_URL = backend.env.SUPABASE_URL));

test('the local backend tells a missing file from a refusal', async () => {
  expect(await bucket('private').get('nothing/here')).toBeNull();
  await expect(bucket('no-such-bucket').get('a')).rejects.toThrow('Bucket not found');
});

test.each([
  [400, { statusCode: '404', error: 'not_found', message: 'Object not found' }, null],
  [404, { code: 'NoSuchKey', message: 'The specified key does not exist.' }, null],
  [400, { statusCode: '404', error: 'Bucket not found', message: 'Bucket not found' }, 'error'],
  [400, { statusCode: '403', error: 'Unauthorized', message: 'signature verification failed' }, 'error'],
  [400, { statusCode: '400', code: 'InvalidKey', message: 'Invalid key' }, 'error'],
  [404, { message: 'no Route matched with those values' }, 'error'],
])('from a hosted project, %i %j is %s', async (status, body, outcome) => {
  const storage = await startHttpDouble((_request, response) => response.writeHead(status).end(JSON.stringify(body)));
  process.env.SUPABASE_URL = storage.url;
  const file = bucket('private').get('a');
  expect(await file.catch(() => 'error').finally(storage.stop)).toBe(outcome);
});
