import { z } from 'zod';
import { adminPath, referenceOf } from '#lib/domain/applications/application';
import { DOCUMENT_TYPES } from '#lib/domain/applications/documents';
import { answersSchema } from '#lib/domain/applications/shapes';
import { Refusal } from '#lib/domain/refusal';
import { unseal } from '#lib/gateways/encryption';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { recordChange } from '#lib/server/admin/record-change';
import { documentPath } from './documents';

// Each look is recorded before it is allowed, so a look that cannot be recorded does not happen.

const isId = (id: string) => z.guid().safeParse(id).success;

export async function revealIdentity(admin: Admin, id: string) {
  const [[application], [identity]] = isId(id)
    ? await Promise.all([
        resultOf(admin.database.from('applications').select('idempotency_key').eq('id', id)),
        resultOf(serviceClient().from('application_identities').select('sealed').eq('application_id', id)),
      ])
    : [[], []];
  if (!application || !identity) throw new Refusal('This application holds no identity numbers.', { status: 404 });
  const text = unseal(identity.sealed, application.idempotency_key ?? '');
  if (text === null)
    throw new Refusal('These were encrypted with another key. Put the earlier ENCRYPTION_KEY or APP_SECRET back.', {
      status: 409,
    });
  await recordChange(admin, `Revealed the identity numbers of application ${referenceOf({ id })}.`, adminPath({ id }));
  return answersSchema.parse(JSON.parse(text));
}

export async function openDocument(admin: Admin, documentId: string) {
  const [document] = isId(documentId)
    ? await resultOf(admin.database.from('application_documents').select().eq('id', documentId))
    : [];
  const id = document?.application_id;
  const file = id && (await privateBucket.get(documentPath(documentId)));
  if (!file) throw new Refusal('There is no such document.', { status: 404 });
  await recordChange(admin, `Downloaded a document of application ${referenceOf({ id })}.`, adminPath({ id }));
  // The name's ending is the content's, whatever the applicant called it.
  const extension = DOCUMENT_TYPES.find(({ type }) => type === document.content_type)?.extension;
  const stem = document.name.replace(/\.\w{1,5}$/, '').replace(/[^\w -]+/g, '_');
  return { file, type: document.content_type, name: `${referenceOf({ id })} ${stem}.${extension}` };
}
