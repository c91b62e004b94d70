import { createClient, type SupabaseClient, type SupabaseClientOptions } from '@supabase/supabase-js';
import { serverSettings, type Settings } from '#lib/gateways/settings';
import type { Database } from './database-types';
import { localFetch } from './local-fetch';

export type Client = SupabaseClient<Database>;
type KeyName = 'SUPABASE_PUBLISHABLE_KEY' | 'SUPABASE_SECRET_KEY';

// Longer than any function may run, since requests wait behind one on the embedded backend.
const REQUEST_TIMEOUT_MS = 180_000;

export const fetchWithTimeout: typeof fetch = (input, init) =>
  fetch(input, { ...init, signal: init?.signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS) });

function connect(keyName: KeyName, options: SupabaseClientOptions<'public'>): Client {
  const { SUPABASE_URL, SUPABASE_EMBEDDED, [keyName]: key } = serverSettings();
  const isLocalVisitor = SUPABASE_EMBEDDED && keyName === 'SUPABASE_PUBLISHABLE_KEY';
  const send = isLocalVisitor ? localFetch(fetchWithTimeout, REQUEST_TIMEOUT_MS) : fetchWithTimeout;
  return createClient<Database>(SUPABASE_URL, key, { ...options, global: { fetch: send } });
}

/** Every request uses the same client, so it must hold no session: `accessToken` makes any use of `auth` throw. */
function sharedClient(keyName: KeyName) {
  let last: { of: Settings; client: Client } | undefined;
  return () => {
    const current = serverSettings();
    if (last?.of !== current) last = { of: current, client: connect(keyName, { accessToken: async () => null }) };
    return last.client;
  };
}

/** Reads as a visitor. */
export const anonClient = sharedClient('SUPABASE_PUBLISHABLE_KEY');

/** Bypasses row-level security: for jobs, the command line and validated visitor writes. */
export const serviceClient = sharedClient('SUPABASE_SECRET_KEY');

/** A new client, for calls to `auth`. After a sign-in it acts as that user. */
export const authClient = (keyName: KeyName = 'SUPABASE_PUBLISHABLE_KEY') =>
  connect(keyName, { auth: { persistSession: false, autoRefreshToken: false } });
