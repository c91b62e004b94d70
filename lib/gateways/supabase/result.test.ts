import { z } from 'zod';
import { resultOf } from './result';

const giving = (data) => ({ retry: async () => ({ data, error: null }) });
const schema = z.object({ total: z.number() });

test('gives what the schema makes of a result', async () => {
  expect(await resultOf(giving({ total: 2, unasked: true }), schema)).toEqual({ total: 2 });
});

test('a result of another shape throws, naming the key and not its value', async () => {
  const { message } = await resultOf(giving({ total: 'tenant@example.com' }), schema).catch((error) => error);
  expect(message).toContain('total');
  expect(message).not.toContain('tenant@');
});

test.each([
  ['40P01', 2],
  ['55P03', 2],
  ['40001', 2],
  ['57014', 1],
  ['08006', 1],
  ['', 1],
])('a request that fails once with the code %p is sent %d time(s)', async (code, times) => {
  const retry = jest.fn(giving('done').retry).mockResolvedValueOnce({ data: null, error: { code, message: 'No' } });
  const outcome = await resultOf({ retry }).catch(() => 'failed');
  expect([retry.mock.calls.length, outcome]).toEqual([times, times === 2 ? 'done' : 'failed']);
});
