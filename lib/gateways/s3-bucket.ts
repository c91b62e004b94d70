// Files of any size under one prefix of an S3-compatible bucket, with one part in memory at a time.
import { Readable, Writable } from 'node:stream';
import { bucketUrl, type BucketPlace } from '#lib/domain/backups/place';
import { Refusal } from '#lib/domain/refusal';
import { askS3, elementsIn, textIn, type S3Keys, type S3Request } from './s3-request';

// S3 takes 10,000 parts of at least 5 MiB, and R2 wants all but the last to be of one size.
const PART_BYTES = 8 * 2 ** 20;

const partXml = (etag: string, index: number) =>
  `<Part><PartNumber>${index + 1}</PartNumber><ETag>${etag.replace(/[<>&]/g, '')}</ETag></Part>`;

export function s3Bucket(place: BucketPlace, keys: S3Keys) {
  const { region, prefix } = place;
  function requestFor(method: string, key: string, query: Record<string, string> = {}): S3Request {
    const url = new URL(bucketUrl(place) + key);
    url.search = Object.entries(query)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
      .join('&');
    return { method, url, region, keys };
  }
  const send = (method: string, name: string, query: Record<string, string>, body?: Buffer) =>
    askS3({ ...requestFor(method, prefix + name, query), body });

  /** The file appears only when the stream has ended. */
  function upload(name: string) {
    let [waiting, length, uploadId]: [Buffer[], number, string] = [[], 0, ''];
    const etags: string[] = [];
    async function sendPart(body: Buffer) {
      uploadId ||= textIn((await send('POST', name, { uploads: '' })).xml, 'UploadId');
      etags.push((await send('PUT', name, { partNumber: String(etags.length + 1), uploadId }, body)).etag);
    }
    async function add(chunk: Buffer) {
      waiting.push(chunk);
      for (length += chunk.length; length > PART_BYTES; length -= PART_BYTES) {
        const all = Buffer.concat(waiting);
        waiting = [all.subarray(PART_BYTES)];
        await sendPart(all.subarray(0, PART_BYTES));
      }
    }
    async function end() {
      if (!uploadId) return void (await send('PUT', name, {}, Buffer.concat(waiting)));
      await sendPart(Buffer.concat(waiting));
      const parts = `<CompleteMultipartUpload>${etags.map(partXml).join('')}</CompleteMultipartUpload>`;
      await send('POST', name, { uploadId }, Buffer.from(parts));
    }
    return new Writable({
      write: (chunk: Buffer, _encoding, done) => void add(chunk).then(() => done(), done),
      final: (done) => void end().then(() => done(), done),
    });
  }

  /** In ranges, since a service closes a connection whose reader pauses, and a lost range is soon asked for again. */
  async function* download(name: string, size: number) {
    for (let start = 0; start < size; start += PART_BYTES) {
      const range = `bytes=${start}-${Math.min(start + PART_BYTES, size) - 1}`;
      yield (await askS3({ ...requestFor('GET', prefix + name), range })).bytes;
    }
  }

  return {
    put: <T>(name: string, write: (output: Writable) => Promise<T>) => write(upload(name)),
    read: (name: string, size: number) => Readable.from(download(name, size), { objectMode: false }),

    async list(start: string) {
      const files = [];
      for (let token = ''; ;) {
        const query = { 'list-type': '2', prefix: prefix + start, ...(token && { 'continuation-token': token }) };
        const { xml } = await askS3(requestFor('GET', '', query));
        if (elementsIn(xml, 'ListBucketResult').length === 0)
          throw new Refusal(`${new URL(place.endpoint).host} did not answer as a bucket does.`);
        for (const file of elementsIn(xml, 'Contents')) {
          const [name, bytes] = [textIn(file, 'Key').slice(prefix.length), Number(textIn(file, 'Size'))];
          files.push({ name, bytes, modifiedAt: new Date(textIn(file, 'LastModified')) });
        }
        token = textIn(xml, 'NextContinuationToken');
        if (!token) return files;
      }
    },

    /** With any parts that were never joined, which are billed and not listed. A key may lack leave to see those. */
    async remove(name: string) {
      await askS3(requestFor('DELETE', prefix + name), (status) => status === 404);
      const begun = await askS3(requestFor('GET', '', { prefix: prefix + name, uploads: '' })).catch(() => null);
      for (const upload of begun ? elementsIn(begun.xml, 'Upload') : [])
        if (textIn(upload, 'Key') === prefix + name)
          await send('DELETE', name, { uploadId: textIn(upload, 'UploadId') }).catch(() => {});
    },

    async isPublic(name: string) {
      const asStranger = { ...requestFor('GET', prefix + name), keys: undefined, range: 'bytes=0-0' };
      return (await askS3(asStranger, () => true)).status < 300;
    },
  };
}
