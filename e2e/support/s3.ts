// A stand-in for one S3 bucket, after Amazon's API reference. It checks signatures and digests, and pages its lists.
import { createHash, createHmac, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { startHttpDouble } from './loopback';

export const S3_KEYS = { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'a/secret+key' };
const [BUCKET, PAGE, LEAST_PART] = ['kept', 2, 5 * 2 ** 20];

const digest = (algorithm, bytes, encoding = 'hex') => createHash(algorithm).update(bytes).digest(encoding);

function isSigned({ method, headers }, url) {
  const [, scope, names, signature] =
    /Credential=\w+\/(\S+), SignedHeaders=(\S+), Signature=(\w+)/.exec(headers.authorization ?? '') ?? [];
  if (!signature) return false;
  const query = [...url.searchParams].map((pair) => pair.map(encodeURIComponent).join('=')).sort();
  const lines = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const canonical = [method, url.pathname, query.join('&'), lines.join(''), names, headers['x-amz-content-sha256']];
  const text = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, digest('sha256', canonical.join('\n'))].join('\n');
  const sign = (key, part) => createHmac('sha256', key).update(part).digest();
  return [...scope.split('/'), text].reduce(sign, `AWS4${S3_KEYS.secretAccessKey}`).toString('hex') === signature;
}

/** `intercept` is given each request's method and address, and may answer with `[status, body]`. */
export async function startS3() {
  const [objects, uploads] = [new Map(), new Map()];
  const failure = (status, code) => [status, `<Error><Code>${code}</Code></Error>`];

  function list(query) {
    const isWanted = (key) => key.startsWith(query.get('prefix'));
    if (query.has('uploads')) {
      const begun = [...uploads].filter(([, { key }]) => isWanted(key));
      const rows = begun.map(([id, { key }]) => `<Upload><Key>${key}</Key><UploadId>${id}</UploadId></Upload>`);
      return [200, `<ListMultipartUploadsResult>${rows.join('')}</ListMultipartUploadsResult>`];
    }
    const keys = [...objects.keys()]
      .filter((key) => isWanted(key) && key > (query.get('continuation-token') ?? ''))
      .sort();
    const rows = keys
      .slice(0, PAGE)
      .map(
        (key) =>
          `<Contents><Key>${key}</Key><Size>${objects.get(key).length}</Size><LastModified>2026-01-02T03:04:05.000Z</LastModified></Contents>`,
      );
    const next = keys.length > PAGE ? `<NextContinuationToken>${keys[PAGE - 1]}</NextContinuationToken>` : '';
    return [200, `<ListBucketResult>${rows.join('')}${next}</ListBucketResult>`];
  }

  function multipart(method, key, query, body) {
    const id = query.get('uploadId') ?? `${randomUUID()}+/=`;
    if (query.has('uploads')) return uploads.set(id, { key, parts: [] }) && [200, `<R><UploadId>${id}</UploadId></R>`];
    const { parts } = uploads.get(id) ?? {};
    if (!parts) return failure(404, 'NoSuchUpload');
    if (method === 'DELETE') return uploads.delete(id) && [204];
    if (method === 'PUT')
      return (parts[query.get('partNumber') - 1] = body) && [200, '', { etag: `"${digest('md5', body)}"` }];
    if (!parts.every((part) => body.includes(digest('md5', part)))) return failure(400, 'InvalidPart');
    if (parts.slice(0, -1).some((part) => part.length < LEAST_PART)) return failure(400, 'EntityTooSmall');
    objects.set(key, Buffer.concat(parts));
    return uploads.delete(id) && [200, '<CompleteMultipartUploadResult/>'];
  }

  function answer(request, url, body) {
    const { method, headers } = request;
    const [, bucket, key] = /^\/([^/]*)\/?(.*)$/.exec(url.pathname);
    if (!isSigned(request, url) && !(double.isPublic && method === 'GET' && key))
      return failure(403, headers.authorization ? 'SignatureDoesNotMatch' : 'AccessDenied');
    if (bucket !== BUCKET) return failure(404, 'NoSuchBucket');
    if (body.length > 0 && headers['content-md5'] !== digest('md5', body, 'base64')) return failure(400, 'BadDigest');
    if (!key) return list(url.searchParams);
    if (url.search) return multipart(method, key, url.searchParams, body);
    if (method === 'PUT') return objects.set(key, body) && [200];
    if (method === 'DELETE') return (objects.delete(key), [204]);
    const [start, end] = headers.range.match(/\d+/g).map(Number);
    return objects.has(key) ? [206, objects.get(key).subarray(start, end + 1)] : failure(404, 'NoSuchKey');
  }

  const server = await startHttpDouble(async (request, response) => {
    const [url, body] = [new URL(request.url, server.url), await buffer(request)];
    const [status, reply, headers] = double.intercept(request.method, url) || answer(request, url, body);
    response.writeHead(status, headers).end(reply);
  });
  const double = { ...server, bucket: BUCKET, objects, uploads, failure, isPublic: false, intercept: () => null };
  return double;
}
