import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { attachmentName, ATTACHMENTS_PER_DAY, attachmentType, wrongKind } from '#lib/domain/conversations/attachments';
import type { SentAttachment } from '#lib/domain/conversations/forms';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { keyId } from '#lib/gateways/encryption';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { SEALED_TYPE } from '#lib/server/applications/documents';
import { countRequest } from '#lib/server/http/visitor';
import { isWrongSecret, readableKeys, siteKeyring } from '#lib/server/keys/keyring';
import { openFile, sealFile } from '#lib/server/keys/sealed';
import { uploadInPlace } from '#lib/server/uploads/large-uploads';
import type { Party } from './party';

const FIELD = { field: 'attachments' };
const UNCLAIMED_MS = 3_600_000;
const SWEPT_AT_ONCE = 100;

export const attachmentPath = (id: string) => `messages/${id}`;
const attachments = () => serviceClient().from('message_attachments');

function reworded(message: string) {
  return (error: unknown): never => {
    throw isRefusal(error) ? new Refusal(message, { ...FIELD, status: error.status }) : error;
  };
}

async function sealingKey() {
  const ring = await siteKeyring().catch((error: unknown) => {
    throw isWrongSecret(error)
      ? new Refusal('Files cannot be taken just now. Please send the text alone.', FIELD)
      : error;
  });
  return ring.keys[0];
}

/** Gives its id. The upload stays where it is, so that a message that is refused can be sent again. */
export async function storeAttachment({ side, id: sender }: Party, { name, ...upload }: SentAttachment) {
  const bytes = await uploadInPlace(upload)
    .read(0, upload.size)
    .catch(reworded(`${name} did not arrive whole, or was attached over an hour ago. Please attach it again.`));
  const kind = attachmentType(name, bytes);
  if (!kind) throw new Refusal(wrongKind(name), FIELD);
  const allowed = ATTACHMENTS_PER_DAY[side];
  await countRequest('attachment', sender ?? side, allowed, 24 * 60).catch(
    reworded(`You can attach ${allowed} files a day. Please send the rest tomorrow.`),
  );

  const [id, key] = [randomUUID(), await sealingKey()];
  const row = { id, name: attachmentName(name, kind.extension), content_type: kind.type, size: bytes.length };
  await resultOf(attachments().insert({ ...row, key_id: keyId(key) }));
  await privateBucket.put(attachmentPath(id), sealFile(key, bytes, id), SEALED_TYPE);
  return id;
}

/** Always a download: a stranger's file is never opened as a page of this site. */
export async function downloadAttachment({ side, id: reader_id }: Party, attachment: string) {
  const [row] = z.guid().safeParse(attachment).success
    ? await resultOf(serviceClient().rpc('attachment_for', { attachment, reader: side, reader_id }))
    : [];
  const stored = row && (await privateBucket.get(attachmentPath(row.id)));
  if (!stored) throw new Refusal('There is no such attachment.', { status: 404 });
  const bytes = openFile(await readableKeys(), Buffer.from(await stored.arrayBuffer()), row.id);
  if (!bytes) throw new Refusal('This file cannot be read: its key is missing, or it is damaged.', { status: 409 });

  const plain = row.name.replace(/[^ -~]/g, '_');
  const encoded = encodeURIComponent(row.name).replaceAll('(', '%28').replaceAll(')', '%29');
  return new Response(new Uint8Array(bytes), {
    headers: {
      'content-type': row.content_type,
      'content-disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
    },
  });
}

/** Those of deleted messages, and of messages that were never stored. Files go before their rows. */
export async function deleteLooseAttachments(now: Date) {
  const before = new Date(now.getTime() - UNCLAIMED_MS).toISOString();
  const loose = await resultOf(
    attachments().select('id').is('event_id', null).lt('created_at', before).limit(SWEPT_AT_ONCE),
  );
  if (loose.length === 0) return;
  const ids = loose.map(({ id }) => id);
  await privateBucket.remove(ids.map(attachmentPath));
  await resultOf(attachments().delete().in('id', ids));
}
