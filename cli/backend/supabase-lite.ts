// Supabase's APIs over a local database. It depends on the insides of @supabase/lite 0.11.0, and backend.db.test.ts
// covers each patch.
import { randomBytes } from 'node:crypto';
import { setImmediate as nextRound } from 'node:timers/promises';
import { App } from '@supabase/lite';
import bcrypt from 'bcryptjs';
import pLimit from 'p-limit';
import type { Secrets } from '#cli/setup/secrets';
import { RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { answerAsPostgrest, refuseLostFilter } from './as-postgrest';
import type { Database } from './database';
import { fileStorage } from './file-storage';
import { sharedFiles } from './files-folder';
import { migrate } from './migrate';
import { visitorReads } from './visitor-reads';

/** Migrates the database and serves it. */
export async function openBackend(database: Database, dataDir: string, secrets: Secrets) {
  const { connection, sql } = database;
  // The library sends inside its own transaction, so reset links wait here until its request is over.
  const resets: [address: string, tokenHash: string][] = [];
  const email = {
    async send({ to, text = '' }: { to: string; text?: string }) {
      const tokenHash = /[?&]token=(\w+)&type=recovery/.exec(text)?.[1];
      if (tokenHash) resets.push([to, tokenHash]);
    },
  };
  const app = new App({
    connection,
    auth: {
      enabled: true,
      jwt_secret: secrets.JWT_SECRET,
      publishable_key: secrets.SUPABASE_PUBLISHABLE_KEY,
      secret_key: secrets.SUPABASE_SECRET_KEY,
      // A link's token is a hash of the address and this many digits. The default of six could be guessed.
      email: { otp_length: 10, otp_expiry: RESET_LINK_MINUTES * 60 },
    },
    storage: { enabled: true },
    // With `admin`, a request with no key would be the service role.
    options: { server: { admin: false, disableStudio: true }, drivers: { email } },
  });
  app._storageAdapter = fileStorage(database.filesFolder ?? sharedFiles(dataDir));
  await database.setUp(() => migrate(app, sql));
  await answerAsPostgrest(database);
  const visitorRead = await visitorReads(database, secrets.SUPABASE_PUBLISHABLE_KEY);

  /** What a hosted project offers its owner and the library lacks: making an account or a link, setting a password, and running SQL. */
  async function ownerRequest(request: Request): Promise<Response | null> {
    if (request.headers.get('apikey') !== secrets.SUPABASE_SECRET_KEY) return null;
    const { pathname } = new URL(request.url);
    if (pathname === '/auth/v1/admin/users' && request.method === 'POST') {
      const headers = { apikey: secrets.SUPABASE_PUBLISHABLE_KEY, 'content-type': 'application/json' };
      const body = await request.text();
      return libraryRequest(new Request(new URL('/auth/v1/signup', request.url), { method: 'POST', headers, body }));
    }
    const userId = /^\/auth\/v1\/admin\/users\/([\w-]+)$/.exec(pathname)?.[1];
    if (userId && request.method === 'PUT') {
      const { password } = (await request.json()) as { password: string };
      // As on a hosted project, a new password ends the account's reset link and its sessions.
      await sql(
        'update auth.users set encrypted_password = $2, recovery_token = null, recovery_sent_at = null where id = $1',
        [userId, await bcrypt.hash(password, 10)],
      );
      await sql('delete from auth.sessions where user_id = $1', [userId]);
      return Response.json({ id: userId });
    }
    if (pathname === '/auth/v1/admin/generate_link' && request.method === 'POST') {
      const { email: address } = (await request.json()) as { email: string };
      const token = randomBytes(28).toString('hex');
      const [user] = await sql(
        'update auth.users set recovery_token = $2, recovery_sent_at = now() where email = lower($1) returning id',
        [address, token],
      );
      return user
        ? Response.json({ ...user, hashed_token: token, verification_type: 'recovery' })
        : Response.json({ error_code: 'user_not_found', msg: 'User with this email not found' }, { status: 404 });
    }
    if (pathname === '/sql' && request.method === 'POST') {
      const { query, parameters } = (await request.json()) as { query: string; parameters?: unknown[] };
      return sql(query, parameters).then(Response.json, (error: Error) => new Response(error.message, { status: 400 }));
    }
    return null;
  }

  /** Hosted Supabase mails a reset link itself. Here it joins the site's own mail. */
  async function libraryRequest(request: Request) {
    const response = await app.fetch(request, { peerAddress: null });
    for (const reset of resets.splice(0)) await sql('select private.queue_password_reset($1, $2)', reset);
    return response;
  }

  const limit = pLimit(database.requestsAtOnce);
  const inTurn = <T>(work: () => Promise<T>) =>
    limit(async () => {
      // PGlite blocks this process. Learning that a caller left meanwhile takes three rounds of the event loop.
      for (let round = 0; round < 3; round++) await nextRound();
      return work();
    });

  return {
    async fetch(incoming: Request) {
      const { method, headers, signal } = incoming;
      const url = new URL(incoming.url);
      // Read first, so that a slow sender does not hold the turn.
      const body = ['GET', 'HEAD'].includes(method) ? null : Buffer.from(await incoming.arrayBuffer());
      async function respond() {
        if (signal.aborted) return new Response(null, { status: 499 });
        const read = await visitorRead(url, incoming, body);
        if (read) return read;
        const request = new Request(url, { method, headers, body });
        return (await ownerRequest(request)) ?? libraryRequest(request);
      }
      return refuseLostFilter(url) ?? inTurn(respond);
    },
    async upkeep() {
      const steps = database.upkeep?.();
      while (steps && !(await inTurn(() => steps.next())).done);
    },
    close: () => inTurn(database.close),
  };
}
