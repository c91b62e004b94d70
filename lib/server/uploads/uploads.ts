import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { partCount, UPLOAD_PART_BYTES, type Upload } from '#lib/domain/uploads/parts';
import { partSchema } from '#lib/domain/uploads/schemas';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { currentAdmin } from '#lib/server/admin/session';
import { readBody } from '#lib/server/http/handler';
import { visitorKey } from '#lib/server/http/visitor';

const VISITOR_PARTS_PER_HOUR = 200;
const MOST_WAITING_BYTES = 1e9;

const parts = () => serviceClient().from('upload_parts');

export async function storePart(address: unknown, request: Request) {
  const { id, part } = parseInput(partSchema, address);
  const base64 = (await readBody(request, UPLOAD_PART_BYTES)).toString('base64');
  await resultOf(
    serviceClient().rpc('store_upload_part', {
      upload: id,
      part_number: part,
      base64,
      // Admins have no limit.
      visitor: (await currentAdmin()) ? '' : visitorKey(request.headers),
      hourly_parts: VISITOR_PARTS_PER_HOUR,
      most_waiting_bytes: MOST_WAITING_BYTES,
    }),
  );
}

/** The whole file, once. One that is not the stated size was cut on its way, and is refused. */
export async function takeUpload({ id, size }: Upload) {
  const received: Buffer[] = [];
  for (let part = 0; part < partCount(size); part++) {
    const [row] = await resultOf(parts().select('content').eq('upload_id', id).eq('part', part));
    received.push(Buffer.from(row?.content ?? '', 'base64'));
  }
  await resultOf(parts().delete().eq('upload_id', id));
  const file = Buffer.concat(received);
  if (file.length !== size) throw new Refusal('The file did not arrive whole. Please try again.');
  return file;
}
