// Data is encrypted with random keys. They are kept on a ring, which is sealed for each secret and phrase that may open it.
import { z } from 'zod';
import { keyId, lockOf, newKey, openWithSecret, sealWithLock } from '#lib/gateways/encryption';

const texts = z.array(z.string());

const ringSchema = z.object({
  /** The first encrypts what is new. */
  keys: z.tuple([z.string()], z.string()),
  /** There are two during a rotation, and the new secret's is first. */
  secretLocks: texts,
  phraseLocks: texts,
  /** Of secrets that were rotated out, which no restore may bring back. */
  retiredLocks: texts,
  /** The words are kept only until the owner has been given them. */
  ungivenPhrase: z.string().nullable(),
});
export type Ring = z.infer<typeof ringSchema>;

export const sealedRingSchema = z.object({ key_ids: texts, copies: texts });
export type SealedRing = z.infer<typeof sealedRingSchema>;

export const newRing = (secret: string): Ring => ({
  keys: [newKey()],
  secretLocks: [lockOf(secret)],
  phraseLocks: [],
  retiredLocks: [],
  ungivenPhrase: null,
});

export const sealRing = (ring: Ring): SealedRing => ({
  key_ids: ring.keys.map(keyId),
  copies: [...ring.secretLocks, ...ring.phraseLocks].map((lock) => sealWithLock(lock, JSON.stringify(ring))),
});

/** Null when none of these secrets and phrases opens it. */
export function openRing({ copies }: SealedRing, secrets: string[]) {
  for (const secret of secrets) {
    for (const copy of copies) {
      const text = openWithSecret(secret, copy);
      if (text) return ringSchema.parse(JSON.parse(text));
    }
  }
  return null;
}

const union = (first: string[], second: string[]) => [...new Set([...first, ...second])];

export const withKeys = (ring: Ring, keys: string[]): Ring => ({
  ...ring,
  keys: [ring.keys[0], ...union(ring.keys, keys).slice(1)],
});

export const holdsKeysOf = (ring: { keys: string[] }, { key_ids }: SealedRing) =>
  key_ids.every((id) => ring.keys.some((key) => keyId(key) === id));

/** Takes in each ring that has new keys and that opens. Its phrase then opens this one too. */
export const withRings = (first: Ring, others: SealedRing[], secrets: string[]) =>
  others.reduce((ring, sealed): Ring => {
    const other = !holdsKeysOf(ring, sealed) && openRing(sealed, secrets);
    if (!other) return ring;
    const wasTyped = secrets.includes(other.ungivenPhrase ?? '');
    return {
      ...withKeys(ring, other.keys),
      phraseLocks: union(ring.phraseLocks, other.phraseLocks),
      retiredLocks: union(ring.retiredLocks, other.retiredLocks),
      ungivenPhrase: ring.ungivenPhrase ?? (wasTyped ? null : other.ungivenPhrase),
    };
  }, first);

/** The new key keeps later data from whoever has an earlier secret and an old backup. */
export const underSecret = (ring: Ring, secret: string): Ring => ({
  ...ring,
  keys: [newKey(), ...ring.keys],
  secretLocks: [lockOf(secret)],
});

/** Both secrets open it until the site is first seen to have the new one. */
export const movingTo = (ring: Ring, next: string, present: string): Ring => ({
  ...ring,
  secretLocks: union([lockOf(next)], [lockOf(present)]),
});
