// One signed request to an S3-compatible service, under the same rules about private addresses as any link.
import { createHash } from 'node:crypto';
import { request as requestHttp, type IncomingMessage } from 'node:http';
import { request as requestHttps } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { DomUtils, parseDocument } from 'htmlparser2';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { guardedLookup, isListedHost, objectionTo } from './public-fetch';
import { fetchPolicy } from './settings';

export type S3Keys = { accessKeyId: string; secretAccessKey: string };
/** With no keys, the request is a stranger's. With no region, the signer reads it from the host. */
export type S3Request = { method: string; url: URL; region: string; keys?: S3Keys; body?: Buffer; range?: string };

const ATTEMPTS = 3;
const PAUSE_MS = 400;
const SILENT_SECONDS = 30;
const LONGEST_MS = 600_000;
const MAX_REPLY_BYTES = 16 * 2 ** 20;
const PASSING = ['InternalError', 'RequestTimeout', 'SlowDown', 'ServiceUnavailable', 'BadDigest'];
const ADVICE: Record<string, string> = {
  InvalidAccessKeyId: 'It does not know the key’s ID.',
  SignatureDoesNotMatch: 'The secret key is not the one for that ID.',
  AccessDenied: 'The key needs leave to list, read, write and delete in the bucket.',
  NoSuchBucket: 'It has no bucket of that name.',
  PermanentRedirect: 'The bucket is in another region, which has another address.',
  AuthorizationHeaderMalformed: 'The bucket is in another region.',
  RequestTimeTooSkewed: 'This server’s clock is wrong.',
};

type Xml = Parameters<typeof DomUtils.getElementsByTagName>[1];
export const elementsIn = (xml: Xml, name: string) => DomUtils.getElementsByTagName(name, xml);
export const textIn = (xml: Xml, name: string) => DomUtils.textContent(elementsIn(xml, name).slice(0, 1));

async function headersOf({ method, url, region, keys, body, range }: S3Request) {
  const digest = (algorithm: string) => createHash(algorithm).update(body ?? '');
  const plain = { ...(range && { range }), ...(body && { 'content-length': String(body.length) }) };
  if (!keys) return { url, headers: plain };
  // A bucket with Object Lock takes no upload without the MD5.
  const headers = {
    'x-amz-content-sha256': digest('sha256').digest('hex'),
    ...(body && { 'content-md5': digest('md5').digest('base64'), 'content-type': 'application/octet-stream' }),
  };
  const signing = { ...keys, method, url: url.href, headers, service: 's3', region: region || undefined };
  const signed = await new AwsV4Signer(signing).sign();
  return { url: signed.url, headers: { ...Object.fromEntries(signed.headers), ...plain } };
}

async function send(request: S3Request) {
  const policy = fetchPolicy();
  const objection = objectionTo(request.url, [], policy);
  if (objection) throw new Refusal(objection);
  const isSecure = request.url.protocol === 'https:';
  if (!isSecure && !isListedHost(request.url, policy)) throw new Refusal('The address must start with https://.');

  const { url, headers } = await headersOf(request);
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = {
      method: request.method,
      headers,
      agent: false,
      lookup: guardedLookup(url, policy),
      timeout: SILENT_SECONDS * 1000,
      signal: AbortSignal.timeout(LONGEST_MS),
    };
    const sending = (isSecure ? requestHttps : requestHttp)(url, options, resolve).on('error', reject);
    sending.on('timeout', () => sending.destroy(new Error(`silent for ${SILENT_SECONDS} s`))).end(request.body);
  });
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if ((length += chunk.length) > MAX_REPLY_BYTES) throw new Refusal(`${url.host} sent more than it was asked for.`);
    chunks.push(chunk);
  }
  const [status, bytes] = [response.statusCode ?? 0, Buffer.concat(chunks)];
  const xml = parseDocument(request.range && status < 300 ? '' : bytes.toString(), { xmlMode: true });
  // Joining an upload's parts can fail after the status 200 has been sent.
  const code = textIn(elementsIn(xml, 'Error'), 'Code').replace(/\W/g, '').slice(0, 60);
  return { status, bytes, xml, code, etag: response.headers.etag ?? '' };
}

/** Tries again after a failure that may pass. Any other, but for a status in `accepted`, is a Refusal that names no key. */
export async function askS3(request: S3Request, accepted: (status: number) => boolean = () => false) {
  const { host } = request.url;
  for (let attempt = 1; ; attempt++) {
    const reply = await send(request).catch((error: NodeJS.ErrnoException) => {
      if (isRefusal(error)) throw error;
      if (attempt === ATTEMPTS) throw new Refusal(`${host} could not be reached (${error.code ?? error.message}).`);
    });
    if (reply) {
      const { status, code } = reply;
      if ((status < 300 && !code) || accepted(status)) return reply;
      if (attempt === ATTEMPTS || !(status >= 500 || status === 429 || PASSING.includes(code)))
        throw new Refusal(`${host} answered ${code || status}. ${ADVICE[code] ?? ''}`.trim());
    }
    await sleep(PAUSE_MS * attempt ** 2);
  }
}
