import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import { placeKey, type Place } from '#lib/domain/backups/place';
import { Refusal } from '#lib/domain/refusal';
import { makeFolder } from '#lib/gateways/flush';
import { s3Bucket } from '#lib/gateways/s3-bucket';
import type { S3Keys } from '#lib/gateways/s3-request';
import { settings } from '#lib/gateways/settings';
import { readSecret } from '#lib/server/keys/secrets';
import { folderStore } from './folder-store';
import { readPlan, whyUnusable } from './plan';

export const BUCKET_KEYS = 'backup-bucket';

/** A folder or a bucket. */
export type Store = {
  key: string;
  /** The file gets its name only when it is whole. */
  put<T>(name: string, write: (output: Writable) => Promise<T>): Promise<T>;
  read(name: string, bytes: number): Readable;
  /** The files whose names start so. */
  list(start: string): Promise<{ name: string; bytes: number; modifiedAt: Date }[]>;
  /** With whatever an unfinished `put` of that name left. */
  remove(name: string): Promise<void>;
  isPublic?(name: string): Promise<boolean>;
};

const keysSchema = z.object({ accessKeyId: z.string(), secretAccessKey: z.string() });

export async function savedBucketKeys() {
  const secret = await readSecret(BUCKET_KEYS);
  return secret.state === 'saved' ? keysSchema.parse(JSON.parse(secret.value)) : null;
}

export const ownFolder = () => path.resolve(/* turbopackIgnore: true */ settings().DATA_DIR, 'backups');

/** `typedKeys` are tried in place of the saved ones. */
export async function storeAt(place: Place, typedKeys?: S3Keys): Promise<Store> {
  const [key, objection] = [placeKey(place), whyUnusable(place.kind)];
  if (objection) throw new Refusal(objection, { field: 'kind' });
  if (place.kind === 'data-folder') makeFolder(ownFolder());
  if (place.kind !== 'bucket') return { key, ...folderStore(place.kind === 'folder' ? place.path : ownFolder()) };
  const keys = typedKeys ?? (await savedBucketKeys());
  if (!keys) throw new Refusal('The site has no key for the bucket. Enter one.', { field: 'accessKeyId' });
  return { key, ...s3Bucket(place, keys) };
}

export const plannedStore = async () => storeAt((await readPlan()).place);
