import { z } from 'zod';
import { adminPath, referenceOf, type Application } from '#lib/domain/applications/application';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import type { Admin } from '#lib/server/admin/current-admin';
import { readApplication } from './application-row';

const MISSING = 'There is no such application.';
const idSchema = z.object({ id: z.guid(MISSING) });

export async function applicationOf({ database }: Admin, input: unknown) {
  const application = await readApplication(database, parseInput(idSchema, input).id);
  if (!application) throw new Refusal(MISSING, { status: 404 });
  return application;
}

/** The record of changes outlives an application's private data, so it names the reference and not the person. */
export const done = (application: Application, write: (name: string) => string) => ({
  done: write(`application ${referenceOf(application)}`),
  href: adminPath(application),
});
