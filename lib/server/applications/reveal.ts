import { z } from 'zod';
import { adminPath, referenceOf } from '#lib/domain/applications/application';
import { DOCUMENT_TYPES } from '#lib/domain/applications/documents';
import { answersSchema } from '#lib/domain/applications/shapes';
import { CANNOT_BE_READ } from '#lib/domain/keys/unreadable';
import { Refusal } from '#lib/domain/refusal';
import { keyId } from '#lib/gateways/encryption';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { recordChange } from '#lib/server/admin/record-change';
import { readableKeys } from '#lib/server/keys/keyring';
import { openFile, openText } from '#lib/server/keys/sealed';
import { documentPath } from './documents';

// Each look is recorded before it is allowed, so a look that cannot be recorded does not happen.

const isId = (id: string) => z.guid().safeParse(id).success;

/** Undefined when it has none, and null when no key opens them. */
async function readIdentity({ database }: Pick<Admin, 'database'>, id: string, keys: string[]) {
  const [[application], [identity]] = await Promise.all([
    resultOf(database.from('applications').select('idempotency_key').eq('id', id)),
    resultOf(serviceClient().from('application_identities').select('sealed').eq('application_id', id)),
  ]);
  return application && identity && openText(keys, identity.sealed, application.idempotency_key ?? '');
}

/** Says what of an application this site has the key to, and shows none of it. */
export async function whatOpens(admin: Pick<Admin, 'database'>, id: string) {
  const keys = await readableKeys();
  return {
    identity: (await readIdentity(admin, id, keys)) !== null,
    document: (sealedWith: string | null) => !sealedWith || keys.some((key) => keyId(key) === sealedWith),
  };
}

export async function revealIdentity(admin: Admin, id: string) {
  const text = isId(id) ? await readIdentity(admin, id, await readableKeys()) : undefined;
  if (text === undefined) throw new Refusal('This application holds no identity numbers.', { status: 404 });
  if (text === null) throw new Refusal(`These numbers cannot be read. ${CANNOT_BE_READ}`, { status: 409 });
  await recordChange(admin, `Revealed the identity numbers of application ${referenceOf({ id })}.`, adminPath({ id }));
  return answersSchema.parse(JSON.parse(text));
}

export async function openDocument(admin: Admin, documentId: string) {
  const [document] = isId(documentId)
    ? await resultOf(admin.database.from('application_documents').select().eq('id', documentId))
    : [];
  const id = document?.application_id;
  const stored = id && (await privateBucket.get(documentPath(document.id)));
  if (!stored) throw new Refusal('There is no such document.', { status: 404 });
  const bytes = openFile(await readableKeys(), Buffer.from(await stored.arrayBuffer()), document.id);
  if (!bytes) throw new Refusal('This document cannot be read: its key is missing, or it is damaged.', { status: 409 });
  const file = new Blob([new Uint8Array(bytes)]);
  await recordChange(admin, `Downloaded a document of application ${referenceOf({ id })}.`, adminPath({ id }));
  // The name's ending is the content's, whatever the applicant called it.
  const extension = DOCUMENT_TYPES.find(({ type }) => type === document.content_type)?.extension;
  const stem = document.name.replace(/\.\w{1,5}$/, '').replace(/[^\w -]+/g, '_');
  return { file, type: document.content_type, name: `${referenceOf({ id })} ${stem}.${extension}` };
}
