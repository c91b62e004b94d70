// Keeps this process's settings in step with the connections that admins have saved.
import { z } from 'zod';
import { CONNECTIONS, isInEnvironment, savedSettings, setSavedSettings } from '#lib/gateways/saved-settings';
import type { Connection, SavedSettings } from '#lib/gateways/saved-settings';
import { fitsEnvironment } from '#lib/gateways/settings';
import { readSecrets, removeSecret, saveSecret } from './secrets';

const FRESH_MS = 2_000;
/** Longer than the launcher's polls are apart, so that there no visitor waits. */
const USABLE_MS = 10_000;

const NAMES = Object.keys(CONNECTIONS) as Connection[];
const valuesSchema = z.record(z.string(), z.string());
const holder = globalThis as { connectionReads?: { askedAt: number; begun: number; applied: number } };
const reads = () => (holder.connectionReads ??= { askedAt: 0, begun: 0, applied: 0 });

/** Where a connection comes from, and never what it is. `isKept` says that one is saved, used or not. */
export type Source = {
  from: 'environment' | 'saved' | 'paused' | 'unusable' | 'nowhere';
  isKept: boolean;
  savedAt?: string;
};

/** Reads them now, and puts them to use. */
export async function loadConnections() {
  const turn = ++reads().begun;
  reads().askedAt = Date.now();
  const secretOf = await readSecrets(NAMES);
  const saved: SavedSettings = {};

  function take(name: Connection): Source {
    const secret = secretOf(name);
    const isKept = secret.state !== 'missing';
    if (isInEnvironment(CONNECTIONS[name][0])) return { from: 'environment', isKept };
    if (secret.state !== 'saved') return { from: isKept ? 'unusable' : 'nowhere', isKept };
    const values = valuesSchema.parse(JSON.parse(secret.value));
    if (!fitsEnvironment(values)) return { from: 'unusable', isKept };
    if (secret.isPaused) return { from: 'paused', isKept };
    Object.assign(saved, values);
    return { from: 'saved', isKept, savedAt: secret.savedAt };
  }
  const sources = {
    address: take('address'),
    mail: take('mail'),
    'stripe-key': take('stripe-key'),
    'stripe-webhook': take('stripe-webhook'),
  } satisfies Record<Connection, Source>;

  // A slow read must not bring back what a later one has replaced.
  if (turn > reads().applied) {
    reads().applied = turn;
    setSavedSettings(saved);
  }
  return sources;
}

/** For whatever starts a request. It waits only in a process that is new or has been idle. */
export async function followConnections() {
  const age = savedSettings() ? Date.now() - reads().askedAt : Infinity;
  if (age < FRESH_MS) return;
  // With the database away, the last ones stay in use, and whatever else needs it logs the outage.
  const loading = loadConnections().catch(() => {});
  if (age > USABLE_MS) await loading;
}

/** For whoever has just restored a backup: what came with it and is not in use. */
export async function pausedNotice() {
  const { mail, 'stripe-key': stripe } = await loadConnections();
  const paused = [mail.from === 'paused' && 'mail server', stripe.from === 'paused' && 'Stripe key'].filter(Boolean);
  if (paused.length === 0) return null;
  return `The backup’s ${paused.join(' and ')} ${paused.length > 1 ? 'are' : 'is'} paused, in case this is a trial copy. If it is the real site, choose “Use it on this site” under Launch in the admin area.`;
}

/** Null removes it. */
export async function changeConnection(name: Connection, values: SavedSettings | null) {
  await (values ? saveSecret(name, JSON.stringify(values)) : removeSecret(name));
  await loadConnections();
}
