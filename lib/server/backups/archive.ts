// An archive is a .tgz of a heading, the stored files, the rows in parts, a manifest, and the SHA-256 of all of those.
import { createHash } from 'node:crypto';
import type { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { readTar, writeTar, type AddEntry } from '#lib/gateways/tar';
import { sealedRingSchema } from '#lib/server/keys/ring';
import { FILES_TABLE, filesIn, pathOf, type StoredFile } from './stored-files';
import { layoutSchema } from './transfers';

const FORMAT = 2;
const [HEADING, MANIFEST, DIGEST] = ['nyc-lofts-format', 'manifest.json', 'sha256'];

const manifestSchema = z.object({
  createdAt: z.string(),
  layout: layoutSchema,
  keyrings: z.array(sealedRingSchema),
  /** It signs the links in mail, and is sealed with a key of the ring. */
  appSecret: z.string().nullable(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const fileEntry = (file: StoredFile) => `files/${pathOf(file)}`;
export const rowsEntry = (table: string, position: number) => `rows/${table}/${position}.jsonl`;
export const pathIn = (entry: string) => /^files\/(.+)$/s.exec(entry)?.[1];
export const tableIn = (entry: string) => /^rows\/(.+)\/\d+\.jsonl$/.exec(entry)?.[1];

function digester() {
  const hash = createHash('sha256');
  return {
    add: (name: string, bytes: Buffer) => hash.update(`${name}\n${bytes.length}\n`).update(bytes),
    end: () => hash.digest('hex'),
  };
}

export const writeArchive = (output: Writable, fill: (add: AddEntry) => Promise<Manifest>) =>
  writeTar(output, async (addToTar) => {
    const digest = digester();
    const add: AddEntry = (name, bytes) => {
      digest.add(name, bytes);
      return addToTar(name, bytes);
    };
    await add(HEADING, Buffer.from(String(FORMAT)));
    await add(MANIFEST, Buffer.from(JSON.stringify(await fill(add), null, 2)));
    await addToTar(DIGEST, Buffer.from(digest.end()));
  });

/** Where an archive is read from, any number of times. `name` is for messages. */
export type Source = { name: string; open(): Readable };

export const notABackup = ({ name }: Source) => new Refusal(`${name} is not a backup of this site.`);
export const notWhole = ({ name }: Source, cause: string) => new Refusal(`${name} is not a whole backup: ${cause}`);
export const fromLaterVersion = () => new Refusal('The backup was made by a later version of the site. Upgrade first.');

/** Ends only after the digest has matched. */
async function* entriesOf(source: Source) {
  const digest = digester();
  let [isFirst, isWhole] = [true, false];
  try {
    for await (const { name, content } of readTar(source.open())) {
      if (isFirst && name !== HEADING) throw notABackup(source);
      const bytes = await buffer(content);
      if (isFirst && Number(bytes.toString()) > FORMAT) throw fromLaterVersion();
      isFirst = false;
      isWhole = name === DIGEST && bytes.toString() === digest.end();
      if (name === DIGEST) continue;
      digest.add(name, bytes);
      yield { name, bytes };
    }
  } catch (error) {
    throw isRefusal(error) ? error : notWhole(source, (error as Error).message);
  }
  if (!isWhole) throw notWhole(source, 'its contents do not match its checksum');
}

/** Reads an archive to its end, and refuses one that is damaged. It needs no database. `look` is given each entry. */
export async function openArchive(source: Source, look?: (entry: string, bytes: Buffer) => void) {
  let manifest = '';
  const lists: string[] = [];
  const held = new Set<string | undefined>();
  for await (const { name, bytes } of entriesOf(source)) {
    look?.(name, bytes);
    if (name === MANIFEST) manifest = bytes.toString();
    else if (tableIn(name) === FILES_TABLE) lists.push(bytes.toString());
    else held.add(pathIn(name));
  }
  const listed = new Map(lists.flatMap(filesIn).map((file) => [pathOf(file), file]));
  for (const path of listed.keys()) if (!held.has(path)) listed.delete(path);
  return {
    manifest: manifestSchema.parse(JSON.parse(manifest)),
    /** By path. A file that was deleted while the backup ran may have an entry, and is not among these. */
    files: listed,
    entries: () => entriesOf(source),
  };
}
export type Archive = Awaited<ReturnType<typeof openArchive>>;
