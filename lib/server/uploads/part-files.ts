// A part may be of an applicant's document, so each is sealed.
import { seal, unseal } from '#lib/gateways/encryption';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';

export type Part = { upload_id: string; part: number };

const pathOf = ({ upload_id, part }: Part) => `uploads/${upload_id.toLowerCase()}-${part}`;

export function writePart(part: Part, bytes: Buffer) {
  const sealed = Buffer.from(seal(bytes.toString('base64'), pathOf(part)), 'base64');
  return privateBucket.put(pathOf(part), sealed, 'application/octet-stream');
}

/** Empty when it is missing, or no key opens it. */
export async function readPart(part: Part) {
  const file = await privateBucket.get(pathOf(part));
  const opened = file && unseal(Buffer.from(await file.arrayBuffer()).toString('base64'), pathOf(part));
  return Buffer.from(opened ?? '', 'base64');
}

export const removeParts = (parts: Part[]) => privateBucket.remove(parts.map(pathOf));
