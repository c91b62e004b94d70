import { Readable } from 'node:stream';
import { newYorkDate } from '#lib/domain/calendar';
import { exportOf, exportPage } from '#lib/domain/people/export-document';
import { storedFileSchema, type HeldRecord } from '#lib/domain/people/shapes';
import { Refusal } from '#lib/domain/refusal';
import { zipOf } from '#lib/gateways/zip';
import type { Admin } from '#lib/server/admin/current-admin';
import { recordChange } from '#lib/server/admin/record-change';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { readFile } from './files';
import { readPerson } from './read-person';

/** Numbered, since two may share a name, and with nothing that could lead out of the folder. */
const pathOf = (name: string, number: number) =>
  `files/${number} ${name.replace(/[^\p{L}\d ._-]+/gu, '_').slice(-100)}`;

/** One .zip: a page, the same as JSON, and their files. It is recorded before it is given. */
export async function exportPerson(admin: Pick<Admin, 'email' | 'database'>, input: unknown) {
  const { person, records, mentions, isHeld } = await readPerson(admin, input);
  if (!isHeld) throw new Refusal('Nothing is held about this person.', { status: 404 });
  const [now, { brand_name: siteName }] = [new Date(), await readSiteSettings()];
  await recordChange(admin, 'Exported a person’s data.');

  async function* entries() {
    const paths = new Map<HeldRecord, string>();
    for (const record of records.filter(({ kind }) => kind === 'file')) {
      const bytes = await readFile(storedFileSchema.parse(record.data));
      if (!bytes) continue;
      const name = pathOf(record.title, paths.size + 1);
      paths.set(record, name);
      yield { name, bytes };
    }
    const document = exportOf({ person, siteName, now, records, mentions, paths });
    yield { name: 'your-data.html', bytes: Buffer.from(exportPage(document)) };
    yield { name: 'your-data.json', bytes: Buffer.from(JSON.stringify(document, null, 2)) };
  }
  return new Response(Readable.toWeb(Readable.from(zipOf(entries()))) as ReadableStream, {
    headers: {
      'content-type': 'application/zip',
      'content-disposition': `attachment; filename="personal-data-${newYorkDate(now)}.zip"`,
    },
  });
}
