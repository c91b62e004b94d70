import { createHash } from 'node:crypto';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

type Proved = Row<'launch_proofs'>['step'];

const proofs = () => serviceClient().from('launch_proofs');

/** Unkeyed, so that it outlasts a new site secret. `subject` must hold nothing secret that could be guessed. */
export const digestOf = (subject: unknown) => createHash('sha256').update(JSON.stringify(subject)).digest('hex');

export async function prove(step: Proved, subject: unknown) {
  await resultOf(proofs().upsert({ step, digest: digestOf(subject), proved_at: new Date().toISOString() }));
}

/** `at` is there while the proof is of this very subject, and `isOutdated` when it was of another. */
export async function proofOf(step: Proved, subject: unknown) {
  const [proof] = await resultOf(proofs().select().eq('step', step));
  const isCurrent = proof?.digest === digestOf(subject);
  return { at: isCurrent ? proof.proved_at : undefined, isOutdated: Boolean(proof) && !isCurrent };
}
