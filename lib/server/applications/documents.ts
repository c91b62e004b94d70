import { documentType, notADocument } from '#lib/domain/applications/documents';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import type { Upload } from '#lib/domain/uploads/parts';
import { keyId } from '#lib/gateways/encryption';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { sealFile } from '#lib/server/keys/sealed';
import { takeUpload } from '#lib/server/uploads/uploads';

const FIELD = { field: 'supportingDocuments' };

export const SEALED_TYPE = 'application/octet-stream';

export const documentPath = (id: string) => `applications/${id}`;

/** Gives the document's id. One that no application claims within an hour is deleted. */
export async function storeDocument({ name, ...upload }: Upload & { name: string }, key: string) {
  const bytes = await takeUpload(upload).catch((error) => {
    throw isRefusal(error) ? new Refusal(`${name} did not arrive whole`, FIELD) : error;
  });
  const type = documentType(bytes)?.type;
  if (!type) throw new Refusal(notADocument(name), FIELD);
  const id = crypto.randomUUID();
  await resultOf(
    serviceClient()
      .from('application_documents')
      .insert({ id, name, content_type: type, size: bytes.length, key_id: keyId(key) }),
  );
  await privateBucket.put(documentPath(id), sealFile(key, bytes, id), SEALED_TYPE);
  return id;
}

export async function discardDocument(id: string) {
  await privateBucket.remove([documentPath(id)]);
  await resultOf(serviceClient().from('application_documents').delete().eq('id', id));
}
