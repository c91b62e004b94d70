import { Zip, ZipPassThrough } from 'fflate';

export type ZipEntry = { name: string; bytes: Uint8Array };

/** The bytes of a .zip, with one entry in memory at a time. Nothing is compressed: most entries are pictures and PDFs. */
export async function* zipOf(entries: AsyncIterable<ZipEntry>) {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  for await (const { name, bytes } of entries) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
    yield* written.splice(0);
  }
  zip.end();
  yield* written;
}
