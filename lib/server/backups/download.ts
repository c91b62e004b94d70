// The password is given to an action, and the file comes from a handler. A short-lived cookie joins the two.
import { Readable } from 'node:stream';
import { cookies } from 'next/headers';
import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import type { Admin } from '#lib/server/admin/current-admin';
import { readToken, signToken } from '#lib/server/http/tokens';
import { findBackup } from './kept-backups';
import { plannedStore } from './store';

const PASS = 'backup_download';
const PASS_SECONDS = 60;

const find = async (name: string) => findBackup(await plannedStore(), name);

export async function allowDownload(admin: Admin, fields: unknown) {
  const { name } = await find(parseInput(z.object({ name: z.string('Choose a backup.') }), fields).name);
  (await cookies()).set(PASS, signToken(PASS, `${admin.id} ${name}`, new Date(Date.now() + PASS_SECONDS * 1000)), {
    httpOnly: true,
    sameSite: 'strict',
    secure: settings().SITE_URL.startsWith('https:'),
    path: '/api/admin/backups',
    maxAge: PASS_SECONDS,
  });
  return { done: `Download of ${name} started.`, href: '/admin/backups' };
}

export async function downloadBackup(admin: Admin, name: string) {
  if (readToken(PASS, (await cookies()).get(PASS)?.value ?? '') !== `${admin.id} ${name}`)
    throw new Refusal('Give your password on the Backups page to download this.', { status: 403 });
  const backup = await find(name);
  return new Response(Readable.toWeb(backup.open()) as ReadableStream, {
    headers: { 'content-type': 'application/gzip', 'content-disposition': `attachment; filename="${backup.name}"` },
  });
}
