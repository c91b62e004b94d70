// A file that is too large to hold is read where it waits, a few parts at a time.
import { Refusal } from '#lib/domain/refusal';
import { partCount, UPLOAD_PART_BYTES, type Upload } from '#lib/domain/uploads/parts';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readPart, removeParts } from './part-files';

const parts = () => serviceClient().from('upload_parts');

export function uploadInPlace({ id, size }: Upload) {
  async function read(offset: number, length: number) {
    const first = Math.floor(offset / UPLOAD_PART_BYTES);
    const received: Buffer[] = [];
    for (let part = first; part < partCount(Math.min(size, offset + length)); part++) {
      const bytes = await readPart({ upload_id: id, part });
      if (bytes.length !== Math.min(UPLOAD_PART_BYTES, size - part * UPLOAD_PART_BYTES))
        throw new Refusal('The file did not arrive whole. Please send it again.');
      received.push(bytes);
    }
    const start = offset - first * UPLOAD_PART_BYTES;
    return Buffer.concat(received).subarray(start, start + length);
  }
  return { size, read };
}

/** Gives it another hour before it counts as abandoned. */
export const keepUpload = ({ id }: Upload) =>
  resultOf(parts().update({ created_at: new Date().toISOString() }).eq('upload_id', id));

export async function discardUpload({ id }: Upload) {
  await removeParts(await resultOf(parts().select('upload_id, part').eq('upload_id', id)));
  await resultOf(parts().update({ bytes: 0 }).eq('upload_id', id));
}
