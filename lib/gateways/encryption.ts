import crypto from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
export const KEY_ID_LENGTH = 16;
// Node takes a raw X25519 key only inside this PKCS #8 heading.
const PRIVATE_KEY_HEADING = Buffer.from('302e020100300506032b656e04220420', 'hex');

// Keys and locks are text in base64url.
const bytesOf = (text: string) => Buffer.from(text, 'base64url');

const derive = (material: string | Buffer, purpose: string) =>
  Buffer.from(crypto.hkdfSync('sha256', material, '', purpose, KEY_BYTES));

export const newKey = () => crypto.randomBytes(KEY_BYTES).toString('base64url');

export const keyId = (key: string) => derive(key, 'key id').toString('hex').slice(0, KEY_ID_LENGTH);

/** For what may be lost when the secret changes. */
export const derivedKey = (secret: string, purpose: string) => derive(secret, purpose).toString('base64url');

/** The key with which data format 1 encrypted identity numbers. */
export const formatOneKey = (secret: string) => derivedKey(secret, 'application identity');

/** `owner` is authenticated with the content, so that what is moved to another row does not open there. */
export function encrypt(key: string, content: Buffer, owner: string) {
  const nonce = crypto.randomBytes(NONCE_BYTES);
  const cipher = crypto.createCipheriv(CIPHER, bytesOf(key), nonce).setAAD(Buffer.from(owner));
  return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
}

/** Null when the key does not open it. */
export function decrypt(key: string, bytes: Buffer, owner: string) {
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = crypto.createDecipheriv(CIPHER, bytesOf(key), nonce, { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  } catch {
    return null;
  }
}

function privateKeyOf(secret: string) {
  const key = Buffer.concat([PRIVATE_KEY_HEADING, derive(secret, 'keyring lock')]);
  return crypto.createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}

/** A public key. It seals without the secret, and only the secret opens what it sealed. */
export const lockOf = (secret: string) =>
  crypto.createPublicKey(privateKeyOf(secret)).export({ format: 'der', type: 'spki' }).toString('base64url');

function sharedKey(secret: string, lock: string) {
  const publicKey = crypto.createPublicKey({ key: bytesOf(lock), format: 'der', type: 'spki' });
  const shared = crypto.diffieHellman({ privateKey: privateKeyOf(secret), publicKey });
  return derive(shared, 'keyring copy').toString('base64url');
}

export function sealWithLock(lock: string, text: string) {
  const oneTimeSecret = newKey();
  const sender = lockOf(oneTimeSecret);
  return `${sender}.${encrypt(sharedKey(oneTimeSecret, lock), Buffer.from(text), sender + lock).toString('base64url')}`;
}

/** Null when it was sealed with another secret's lock. */
export function openWithSecret(secret: string, sealed: string) {
  const [sender = '', content = ''] = sealed.split('.');
  try {
    return decrypt(sharedKey(secret, sender), bytesOf(content), sender + lockOf(secret))?.toString() ?? null;
  } catch {
    return null;
  }
}
