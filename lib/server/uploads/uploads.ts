import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { MAX_ADMIN_UPLOAD_BYTES, partCount, type Upload } from '#lib/domain/uploads/parts';
import { partSchema, partSchemaOf } from '#lib/domain/uploads/schemas';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance, visitorKey } from '#lib/server/http/visitor';
import { readPart, removeParts, writePart } from './part-files';

const VISITOR_PARTS_PER_HOUR = 200;
// The largest submission is twelve photos of 25 MB. A Free project has 1 GB of storage.
const MOST_WAITING_BYTES = { ofOneVisitor: 320e6, forVisitors: 500e6, forAdmins: 600e6 };

/** The row comes first, so that every file in storage is counted, and is found when it is abandoned. */
export async function storePart(address: unknown, bytes: Buffer, sender: Headers | 'admin') {
  const { id, part } = parseInput(sender === 'admin' ? partSchemaOf(MAX_ADMIN_UPLOAD_BYTES) : partSchema, address);
  const limits =
    sender === 'admin'
      ? { most_waiting_bytes: MOST_WAITING_BYTES.forAdmins }
      : {
          most_waiting_bytes: MOST_WAITING_BYTES.forVisitors,
          visitor: visitorKey(sender),
          hourly_parts: allowance(sender, VISITOR_PARTS_PER_HOUR),
          most_own_bytes: allowance(sender, MOST_WAITING_BYTES.ofOneVisitor),
        };
  await resultOf(
    serviceClient().rpc('admit_upload_part', { upload: id, part_number: part, size: bytes.length, ...limits }),
  );
  await writePart({ upload_id: id, part }, bytes);
}

/** The whole file, once. One that is not the stated size was cut on its way, and is refused. */
export async function takeUpload({ id, size }: Upload) {
  const parts = () => serviceClient().from('upload_parts');
  const stored = await resultOf(parts().select('upload_id, part').eq('upload_id', id).order('part'));
  const received: Buffer[] = [];
  for (const part of stored) if (part.part < partCount(size)) received.push(await readPart(part));
  await removeParts(stored);
  // The rows stay for their hour, in case a repeated part is still on its way to storage.
  const taken = stored.map(({ part }) => part);
  await resultOf(parts().update({ bytes: 0 }).eq('upload_id', id).in('part', taken));
  const file = Buffer.concat(received);
  if (file.length !== size) throw new Refusal('The file did not arrive whole. Please try again.');
  return file;
}
