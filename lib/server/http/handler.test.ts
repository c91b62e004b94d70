import { randomBytes } from 'node:crypto';
import { NextRequest } from 'next/server';
import { handler } from './handler';

// The handler hashes the visitor's address, and asks the backend nothing.
for (const name of ['SUPABASE_PUBLISHABLE_KEY', 'SUPABASE_SECRET_KEY', 'APP_SECRET', 'CRON_SECRET'])
  process.env[name] = 'x'.repeat(24);
process.env.SUPABASE_URL = 'http://127.0.0.1';

test("a file above Vercel's limit for one reply is streamed in pieces, whole and with its headers", async () => {
  const file = randomBytes(10_000_000);
  const headers = { 'content-type': 'application/pdf', 'content-length': String(file.length) };
  const reply = await handler(async () => new Response(file, { headers }))(new NextRequest('http://localhost/api/a'));
  const pieces = [];
  for await (const piece of reply.body) pieces.push(piece);
  expect([...reply.headers]).toEqual([
    ['cache-control', 'private, no-store'],
    ['content-type', 'application/pdf'],
  ]);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(1_000_000);
  expect(Buffer.concat(pieces).equals(file)).toBe(true);
});
