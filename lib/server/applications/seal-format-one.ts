// Data format 1 kept documents in the clear, and identity numbers under a key that was derived from the site's secret.
import { keyId } from '#lib/gateways/encryption';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';
import { changeKeyring, formatOneIdentities, readableKeys, siteKeyring, storedRings } from '#lib/server/keys/keyring';
import { keyIdOfFile, openText, sealFile, sealText } from '#lib/server/keys/sealed';
import { documentPath, SEALED_TYPE } from './documents';

const DOCUMENTS_AT_ONCE = 100;

const documents = () => serviceClient().from('application_documents');

// One that no application claims is deleted within the hour.
const clearDocuments = () =>
  resultOf(documents().select('id').is('key_id', null).not('application_id', 'is', null).limit(DOCUMENTS_AT_ONCE));

/** Those that no key opens are left as they are. */
export async function resealIdentities() {
  const identities = await formatOneIdentities();
  if (identities.length === 0) return;
  const [key] = (await changeKeyring()).keys;
  const keys = await readableKeys();
  for (const { id, owner, sealed } of identities) {
    const text = openText(keys, sealed, owner);
    if (text === null) continue;
    const change = serviceClient()
      .from('application_identities')
      .update({ sealed: sealText(key, text, owner) });
    await resultOf(change.match({ application_id: id, sealed }));
  }
}

/** The file says whether it is sealed, so this is safe to repeat after a crash. */
export async function sealDocument(id: string) {
  const [key] = (await changeKeyring()).keys;
  const stored = await privateBucket.get(documentPath(id));
  const file = stored && Buffer.from(await stored.arrayBuffer());
  const sealedWith = file && keyIdOfFile(file);
  if (file && !sealedWith) await privateBucket.put(documentPath(id), sealFile(key, file, id), SEALED_TYPE);
  const change = documents().update({ key_id: sealedWith ?? keyId(key) });
  const kept = await resultOf(change.eq('id', id).not('application_id', 'is', null).select('id'));
  // It was purged meanwhile, and the write above may have put its file back.
  if (kept.length === 0) await privateBucket.remove([documentPath(id)]);
}

/** All of it, now: before a backup, and after a restore. */
export async function sealFormatOneData() {
  await resealIdentities();
  for (let due = await clearDocuments(); due.length > 0; due = await clearDocuments())
    for (const { id } of due) await sealDocument(id);
}

/** For a running site, which on Vercel has no start. It also ends a rotation, and logs a secret that is wrong. */
export async function tendSealedData() {
  if ((await storedRings()).length > 0) await siteKeyring();
  await resealIdentities();
  for (const { id } of await clearDocuments()) await queueJob('seal-document', id, { documentId: id });
}
