import { Refusal } from '#lib/domain/refusal';
import { partCount, UPLOAD_PART_BYTES, type Upload } from '#lib/domain/uploads/parts';
import { randomId } from './storage';

export async function uploadFile(file: Blob, onProgress?: (sentBytes: number) => void): Promise<Upload> {
  const id = randomId();
  for (let part = 0; part < partCount(file.size); part++) {
    onProgress?.(part * UPLOAD_PART_BYTES);
    const body = file.slice(part * UPLOAD_PART_BYTES, (part + 1) * UPLOAD_PART_BYTES);
    const response = await fetch(`/api/uploads/${id}/${part}`, { method: 'PUT', body });
    if (!response.ok) throw new Refusal(((await response.json()) as { error: Error }).error.message);
  }
  return { id, size: file.size };
}
