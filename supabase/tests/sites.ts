// Several sites in one test, for moving data between them and for running commands on them.
import { createCipheriv, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { localSecrets } from '#cli/setup/secrets';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { adminOf } from '#lib/server/admin/current-admin';
import { openDocument, revealIdentity } from '#lib/server/applications/reveal';
import { submitApplication } from '#lib/server/applications/submit-application';
import { storePart } from '#lib/server/uploads/uploads';
import { migratedDataFolder, removeFolder, runCli, scratchFolder } from '../../e2e/support/data-folder';
import { startHttpDouble } from '../../e2e/support/loopback';
import { signedIn } from './backend';
import { hasPostgres, newDatabase } from './postgres';

export const IDENTITY = { ssn: '987-65-4320', dob: '1990-04-02' };
export const DOCUMENT = '%PDF-1.7 a bank statement';

const endings = [];
afterAll(async () => {
  for (const end of endings.reverse()) await end();
});

export function newFolder() {
  const folder = scratchFolder();
  endings.push(() => removeFolder(folder));
  return folder;
}

/** A site on a local backend. `use` points this process at it, with any other settings. */
export async function localSite({ embedded = !hasPostgres } = {}) {
  const DATABASE_URL = embedded ? undefined : await newDatabase();
  const DATA_DIR = embedded ? await migratedDataFolder() : scratchFolder();
  const { env, leave } = await joinBackend(process.cwd(), DATA_DIR, DATABASE_URL);
  endings.push(() => leave().then(() => removeFolder(DATA_DIR)));
  return {
    env,
    leave,
    dataDir: DATA_DIR,
    sql: (query, parameters = []) => runSql(env, query, parameters),
    cli: (args, more = {}) => runCli(args, { DATA_DIR, DATABASE_URL, ...more }),
    use: (more = {}) =>
      Object.assign(process.env, env, { APP_SECRET: localSecrets(DATA_DIR).APP_SECRET, ENCRYPTION_KEY: '' }, more),
  };
}

/**
 * A stand-in for a Supabase project: its APIs alone, secrets in the environment, and Auth's own columns.
 * `intercept` is given each request's path and a function that passes it on. If it throws, the connection is cut.
 */
export async function hostedSite() {
  const local = await localSite();
  await local.sql('alter table auth.users add instance_id uuid');
  const gateway = await startHttpDouble(async (request, response) => {
    const { url, method, headers } = request;
    if (!/^\/(rest|auth|storage)\/v1\//.test(url)) return response.writeHead(404).end();
    const body = await buffer(request);
    const pass = () => fetch(local.env.SUPABASE_URL + url, { method, headers, body: body.length ? body : undefined });
    try {
      const reply = await site.intercept(url, pass);
      response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? '' });
      response.end(Buffer.from(await reply.arrayBuffer()));
    } catch {
      response.destroy();
    }
  });
  endings.push(gateway.stop);
  const dataDir = newFolder();
  const env = { ...local.env, SUPABASE_URL: gateway.url, SUPABASE_EMBEDDED: '', APP_SECRET: randomUUID() };
  const site = {
    env,
    dataDir,
    sql: local.sql,
    intercept: (_path, pass) => pass(),
    cli: (args, more = {}) => runCli(args, { ...env, DATA_DIR: dataDir, ...more }),
    use: (more = {}) => local.use({ APP_SECRET: env.APP_SECRET, ...more }),
  };
  return site;
}

/** Applies with identity numbers and a document. */
export async function applyInFull() {
  const upload = { id: randomUUID(), name: 'statement.pdf', size: DOCUMENT.length };
  await storePart({ id: upload.id, part: 0 }, Buffer.from(DOCUMENT), 'admin');
  const form = {
    buildingAddress: '20 Jay St',
    desiredLeaseLength: '1 year',
    moveInDate: '2099-02-01',
    firstName: 'Ada',
    lastName: 'Okafor',
    email: 'ada@example.com',
    phone: '(718) 555-0142',
    signature: 'Ada Okafor',
    refundableDeposit: 'no',
    supportingDocuments: [upload],
    ...IDENTITY,
  };
  return (await submitApplication(form, new Headers({ 'x-forwarded-for': randomUUID() }), true)).id;
}

/** What admin@example.com gets on signing in and opening an application's numbers and document, or why not. */
export async function openedByAdmin(id) {
  const admin = await adminOf(await signedIn('admin@example.com'));
  const { data } = await admin.database.from('application_documents').select('id').eq('application_id', id).single();
  const why = (error) => `${error.status} ${error.message}`;
  return [
    await revealIdentity(admin, id).catch(why),
    await openDocument(admin, data.id).then(({ file }) => new Response(file).text(), why),
  ];
}

export const READABLE = [IDENTITY, DOCUMENT];
export const UNREADABLE = Array(2).fill(expect.stringMatching(/^409 .*cannot be read/));

/** Stores an application's numbers and document as data format 1 did: under the secret itself, and in the clear. */
export async function storeAsFormatOne(site, id, secret) {
  const [{ owner, document }] = await site.sql(
    `update application_documents set key_id = null where application_id = $1
     returning id as document, (select idempotency_key from applications where id = $1) as owner`,
    [id],
  );
  const nonce = randomBytes(12);
  const key = Buffer.from(hkdfSync('sha256', secret, '', 'application identity', 32));
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(owner));
  const sealed = Buffer.concat([nonce, cipher.update(JSON.stringify(IDENTITY)), cipher.final(), cipher.getAuthTag()]);
  await site.sql('update application_identities set sealed = $2 where application_id = $1', [
    id,
    sealed.toString('base64'),
  ]);
  await privateBucket.put(`applications/${document}`, Buffer.from(DOCUMENT), 'application/pdf');
  await site.sql('delete from keyrings');
  return `applications/${document}`;
}
