// A part may be of an applicant's document, so each is sealed.
import { decrypt, derivedKey, encrypt } from '#lib/gateways/encryption';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { siteSecret } from '#lib/server/keys/keyring';

export type Part = { upload_id: string; part: number };

const pathOf = ({ upload_id, part }: Part) => `uploads/${upload_id.toLowerCase()}-${part}`;

// A part lives for minutes, so it needs no key from the ring.
const key = () => derivedKey(siteSecret(), 'upload part');

export const writePart = (part: Part, bytes: Buffer) =>
  privateBucket.put(pathOf(part), encrypt(key(), bytes, pathOf(part)), 'application/octet-stream');

/** Empty when it is missing, or the key does not open it. */
export async function readPart(part: Part) {
  const file = await privateBucket.get(pathOf(part));
  return (file && decrypt(key(), Buffer.from(await file.arrayBuffer()), pathOf(part))) ?? Buffer.alloc(0);
}

export const removeParts = (parts: Part[]) => privateBucket.remove(parts.map(pathOf));
