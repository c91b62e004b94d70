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
