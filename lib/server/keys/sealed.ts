// The stored forms of what is encrypted. Each names its key.
import { decrypt, encrypt, KEY_ID_LENGTH, keyId } from '#lib/gateways/encryption';

// No document that the site accepts begins like this.
const FILE_MARK = 'nyc-lofts sealed:';
const HEADING_BYTES = FILE_MARK.length + KEY_ID_LENGTH;

export const sealText = (key: string, text: string, owner: string) =>
  `${keyId(key)}:${encrypt(key, Buffer.from(text), owner).toString('base64')}`;

/** Null when no key opens it. Each is tried, since data format 1 named none. */
export function openText(keys: string[], sealed: string, owner: string) {
  const bytes = Buffer.from(sealed.slice(sealed.indexOf(':') + 1), 'base64');
  return keys.reduce<string | null>((text, key) => text ?? decrypt(key, bytes, owner)?.toString() ?? null, null);
}

export const sealFile = (key: string, bytes: Buffer, owner: string) =>
  Buffer.concat([Buffer.from(FILE_MARK + keyId(key)), encrypt(key, bytes, owner)]);

/** Null for a file in the clear. */
export const keyIdOfFile = (file: Buffer) =>
  file.toString('latin1', 0, FILE_MARK.length) === FILE_MARK
    ? file.toString('latin1', FILE_MARK.length, HEADING_BYTES)
    : null;

/** Null when no key opens it. A file of data format 1 is in the clear until a job has sealed it. */
export function openFile(keys: string[], file: Buffer, owner: string) {
  const id = keyIdOfFile(file);
  if (!id) return file;
  const key = keys.find((candidate) => keyId(candidate) === id);
  return key ? decrypt(key, file.subarray(HEADING_BYTES), owner) : null;
}
