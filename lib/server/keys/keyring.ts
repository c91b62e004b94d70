// The stored rings. Every change is one write that names the version it read, so a crash or a race loses no key.
import { createHash, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { decrypt, formatOneKey, lockOf } from '#lib/gateways/encryption';
import { serverSettings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { holdsKeysOf, newRing, openRing, sealRing, underSecret, withRings, type Ring, type SealedRing } from './ring';

const ATTEMPTS = 10;
const WRONG_SECRET = 503;

const keyrings = () => serviceClient().from('keyrings');
export const storedRings = () => resultOf(keyrings().select());

export const secretName = () => (serverSettings().ENCRYPTION_KEY ? 'ENCRYPTION_KEY' : 'APP_SECRET');
export const siteSecret = () => serverSettings().ENCRYPTION_KEY ?? serverSettings().APP_SECRET;
/** APP_SECRET is tried too, so that setting ENCRYPTION_KEY later loses nothing. */
export const siteSecrets = () => [...new Set([siteSecret(), serverSettings().APP_SECRET])];

const countsSchema = z.object({ identities: z.number(), documents: z.number(), secrets: z.number() });
const countSealed = (key_ids: string[], is_under: boolean) =>
  resultOf(serviceClient().rpc('count_sealed', { key_ids, is_under }), countsSchema);

/** What is stored under a key that this site does not have. */
export const countUnreadable = async () =>
  countSealed((await storedRings()).find((row) => row.is_current)?.key_ids ?? [], false);

const identitiesSchema = z.array(z.object({ id: z.string(), owner: z.string(), sealed: z.string() }));
export const formatOneIdentities = () => resultOf(serviceClient().rpc('format_one_identities'), identitiesSchema);

/** Whether data is stored under a key that these secrets do not reach. Before the first ring, the newest row tells. */
async function isLockedOut(rows: Row<'keyrings'>[], secrets: string[]) {
  if (rows.length === 0) {
    const [newest] = await formatOneIdentities();
    const opens = (secret: string) =>
      !newest || decrypt(formatOneKey(secret), Buffer.from(newest.sealed, 'base64'), newest.owner);
    return !secrets.some(opens);
  }
  const current = rows.find((row) => row.is_current);
  if (!current || openRing(current, secrets)) return false;
  return Object.values(await countSealed(current.key_ids, true)).some((count) => count > 0);
}

const wrongSecret = () =>
  new Refusal('The site’s secret does not open the stored identity numbers and documents.', { status: WRONG_SECRET });

export const isWrongSecret = (error: unknown) => isRefusal(error) && error.status === WRONG_SECRET;

/** Null where the site's secret was refused. */
export const unlessWrongSecret = <T>(work: Promise<T>) =>
  work.catch((error: unknown) => (isWrongSecret(error) ? null : Promise.reject(error)));

/** Refuses unless the site's secret opens what is stored. It changes nothing. */
export async function requireRightSecret() {
  if (await isLockedOut(await storedRings(), siteSecrets())) throw wrongSecret();
}

async function replace({ id, version }: Row<'keyrings'>, fields: Partial<Row<'keyrings'>>) {
  const change = keyrings().update({ ...fields, version: version + 1 });
  return (await resultOf(change.match({ id, version }).select('id'))).length > 0;
}

async function insertCurrent(ring: Ring) {
  const { error } = await keyrings().insert({ id: randomUUID(), is_current: true, ...sealRing(ring) });
  if (error && error.code !== '23505') throw new Error(`Database request failed: ${error.message}`);
  return !error;
}

type Options = {
  /** Phrases and earlier secrets to try beside the site's own. */
  secrets?: string[];
  /** Starts a new ring even if the present one does not open and protects data. */
  orBeginAgain?: boolean;
};

/** The current ring after `change`, made if there is none. One that does not open is set aside, never deleted. */
export async function changeKeyring(change = (ring: Ring) => ring, { secrets = [], orBeginAgain }: Options = {}) {
  const tried = [...siteSecrets(), ...secrets];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const rows = await storedRings();
    const current = rows.find((row) => row.is_current);
    const stored = current && openRing(current, tried);
    if (!stored && !orBeginAgain && (await isLockedOut(rows, tried))) throw wrongSecret();
    if (current && !stored) {
      await replace(current, { is_current: false });
      continue;
    }

    let ring = stored ?? newRing(siteSecret());
    if (current && !openRing(current, siteSecrets())) ring = underSecret(ring, siteSecret());
    const setAside = rows.filter((row) => !row.is_current);
    ring = change(withRings(ring, setAside, tried));
    const isSaved =
      isDeepStrictEqual(ring, stored) || (await (current ? replace(current, sealRing(ring)) : insertCurrent(ring)));
    if (!isSaved) continue;
    for (const row of setAside) if (holdsKeysOf(ring, row)) await resultOf(keyrings().delete().eq('id', row.id));
    return ring;
  }
  throw new Error('The keys are being changed by another process.');
}

/** Ends a rotation when this process has the new secret, and moves to an ENCRYPTION_KEY that has just been set. */
function settle(ring: Ring) {
  const own = lockOf(siteSecret());
  const [wanted, ...earlier] = ring.secretLocks;
  const isDue =
    wanted === own ? earlier.length > 0 : !earlier.includes(own) && wanted === lockOf(serverSettings().APP_SECRET);
  return isDue ? underSecret(ring, siteSecret()) : ring;
}

/** For the site itself. A command may have been run with other settings, and so does not settle the ring. */
export const siteKeyring = () => changeKeyring(settle);

/** Keeps rings that do not open, for the day when their phrase is given. */
export async function setRingsAside(rings: SealedRing[]) {
  for (const { key_ids, copies } of rings) {
    const id = createHash('sha256').update(copies.join()).digest('hex');
    await resultOf(keyrings().upsert({ id, is_current: false, key_ids, copies }, { ignoreDuplicates: true }));
  }
}

/** Every key that the site's secrets reach. It changes nothing. */
export async function readableKeys() {
  const rings = (await storedRings()).map((row) => openRing(row, siteSecrets()));
  return [...rings.flatMap((ring) => ring?.keys ?? []), ...siteSecrets().map(formatOneKey)];
}
