import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '#lib/domain/refusal';

/** Names have no prefix. `close` gets the text since the last tag. */
export type XmlVisitor = {
  open?(name: string, attributes: Record<string, string>): void;
  close?(name: string, text: string): void;
  /** Rewrites each stretch of XML before it is parsed. A stretch may start or end anywhere. */
  shorten?(xml: string): string;
};

/** 50,000 full rows unzip to about 100 MB, and a million formatted empty ones to several times that. */
const MAX_UNZIPPED_MB = 500;
const MAX_PARTS = 5000;
const MAX_DEPTH = 100;

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** A relationship's id has whatever prefix the writer chose, usually 'r:id'. */
export const relationshipId = (attributes: Record<string, string>) =>
  Object.entries(attributes).find(([name]) => withoutPrefix(name) === 'id')?.[1];

/** The XML files inside an .xlsx. Each is unzipped only when it is walked, and is never held whole. */
export class WorkbookParts {
  private unzipped = 0;

  static async open(bytes: Buffer) {
    const zip = await yauzl.fromBufferPromise(bytes);
    if (zip.entryCount > MAX_PARTS)
      throw new Refusal(`The workbook has over ${MAX_PARTS.toLocaleString('en-US')} parts. Save the tab as CSV.`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    return new WorkbookParts(zip, entries);
  }

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  has(path: string) {
    return this.entries.has(path);
  }

  /** A part that is absent has nothing in it. */
  async walk(path: string, { open, close, shorten }: XmlVisitor) {
    const entry = this.entries.get(path);
    if (!entry) return;
    // yauzl stops at an entry that holds more than it declares, so declared sizes can be trusted.
    if ((this.unzipped += entry.uncompressedSize) > MAX_UNZIPPED_MB * 2 ** 20)
      throw new Refusal(`The workbook unzips to over ${MAX_UNZIPPED_MB} MB. Save the tab to import as CSV.`);

    let [text, depth] = ['', 0];
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          if (++depth > MAX_DEPTH) throw new Error(`${path} nests too deeply`);
          text = '';
          open?.(withoutPrefix(name), attributes);
        },
        ontext: (piece) => (text += piece),
        onclosetag(name) {
          depth--;
          close?.(withoutPrefix(name), text);
          text = '';
        },
      },
      { xmlMode: true },
    );
    const stream = await this.zip.openReadStreamPromise(entry);
    const decoder = new TextDecoder();
    for await (const bytes of stream as AsyncIterable<Buffer>) {
      const xml = decoder.decode(bytes, { stream: true });
      parser.write(shorten?.(xml) ?? xml);
    }
    if (depth > 0) throw new Error(`${path} is cut short`);
  }

  /** What a part's relationship ids stand for: other parts, or links. */
  async relationshipsOf(path: string) {
    const related = new Map<string | undefined, { type: string; target: string }>();
    await this.walk(`${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`, {
      open(name, { Id, Type = '', Target, TargetMode }) {
        if (name !== 'Relationship' || !Target) return;
        const target = TargetMode === 'External' ? Target : posix.resolve('/', posix.dirname(path), Target).slice(1);
        related.set(Id, { type: posix.basename(Type), target });
      },
    });
    return related;
  }
}
