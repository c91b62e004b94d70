import { serviceClient } from './clients';

/** Storage answers 400 to a missing file, a missing bucket and a bad key alike. Older servers send no `code`. */
const isMissingFile = ({ code, statusCode, message }: Error & { code?: string; statusCode?: string }) =>
  code === 'NoSuchKey' || (String(statusCode) === '404' && message === 'Object not found');

export function bucket(id: string) {
  const files = () => serviceClient().storage.from(id);
  return {
    async put(name: string, bytes: Buffer, contentType: string) {
      const { error } = await files().upload(name, bytes, { contentType, upsert: true });
      if (error) throw error;
    },
    /** Null when there is no such file. */
    async get(name: string): Promise<Blob | null> {
      const { data, error } = await files().download(name);
      if (error && !isMissingFile(error)) throw error;
      return data;
    },
    async remove(names: string[]) {
      if (names.length === 0) return;
      const { error } = await files().remove(names);
      if (error) throw error;
    },
  };
}
