import fs from 'node:fs';
import path from 'node:path';
import type { App } from '@supabase/lite';
import { flushFolder, replaceFile } from '#lib/gateways/flush';

type StorageAdapter = NonNullable<App['_storageAdapter']>;
type StoredObject = Awaited<ReturnType<StorageAdapter['getObject']>>;

/** Keeps uploads in a folder. The stock adapter writes into the project, and its downloads break on Node 20 and 26. */
export function fileStorage(folder: string): StorageAdapter {
  function fileOf(bucket: string, key: string) {
    const file = path.join(folder, bucket, key);
    if (!file.startsWith(folder + path.sep)) throw new Error('The file name leaves the storage folder');
    return file;
  }

  async function headObject(bucket: string, key: string) {
    const { size, mtime } = await fs.promises.stat(fileOf(bucket, key));
    const eTag = `"${size}-${mtime.getTime()}"`;
    return {
      size,
      contentLength: size,
      lastModified: mtime,
      eTag,
      cacheControl: 'no-cache',
      mimetype: 'application/octet-stream',
    };
  }

  async function write(bucket: string, key: string, bytes: Uint8Array) {
    await replaceFile(fileOf(bucket, key), bytes);
    return headObject(bucket, key);
  }

  const read = (bucket: string, key: string) => fs.promises.readFile(fileOf(bucket, key));

  async function deleteObject(bucket: string, key: string) {
    const file = fileOf(bucket, key);
    if (!fs.existsSync(file)) return;
    await fs.promises.rm(file, { force: true });
    flushFolder(path.dirname(file));
  }

  return {
    driver: null,
    headObject,
    deleteObject,
    async getObject(bucket, key) {
      // With no body, the library says that there is no such file.
      if (!fs.existsSync(fileOf(bucket, key))) return { httpStatusCode: 404 } as StoredObject;
      return { httpStatusCode: 200, metadata: await headObject(bucket, key), body: await read(bucket, key) };
    },
    async uploadObject(bucket, key, _version, body, mimetype, cacheControl) {
      const bytes = new Uint8Array(await new Response(body as BodyInit).arrayBuffer());
      return { ...(await write(bucket, key, bytes)), mimetype, cacheControl };
    },
    async deleteObjects(bucket, keys) {
      await Promise.all(keys.map((key) => deleteObject(bucket, key)));
    },
    async copyObject(bucket, key, _version, toBucket, toKey) {
      return { ...(await write(toBucket, toKey, await read(bucket, key))), httpStatusCode: 200 };
    },
    privateAssetUrl: async (bucket, key) => `file://${fileOf(bucket, key)}`,
  };
}
