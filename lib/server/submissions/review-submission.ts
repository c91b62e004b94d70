import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { editConflict } from '#lib/domain/admin/outcome';
import { LIMITS } from '#lib/domain/inquiries/form';
import { handMadeListing } from '#lib/domain/listings/hand-made-listing';
import { listingData } from '#lib/domain/listings/listing-data';
import { createdListingSchema } from '#lib/domain/listings/shapes';
import { parseInput } from '#lib/domain/parse-input';
import { uploadedPhotoUrl } from '#lib/domain/photos/sizes';
import { Refusal } from '#lib/domain/refusal';
import { landlordSchema, spaceSchema } from '#lib/domain/submissions/form';
import { readSpace } from '#lib/domain/submissions/read-space';
import { contactFields, type Submission } from '#lib/domain/submissions/submission';
import { paragraphs } from '#lib/domain/typed-text';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { discardPhotos, releasePhoto } from '#lib/server/photos/held-photos';
import { readSubmission } from './submission-row';

export async function pendingSubmission({ database }: Admin, id: unknown) {
  const submission = await readSubmission(database, id);
  if (!submission) throw new Refusal('There is no such submission.', { status: 404 });
  if (submission.status !== 'pending')
    throw new Refusal(`This submission has been ${submission.status} already. Reload the page.`, { status: 409 });
  return submission;
}

/** The submission as the operator's form has it. Nothing is stored yet. */
async function corrected(admin: Admin, form: FormData): Promise<{ before: Submission; after: Submission }> {
  const fields = Object.fromEntries(form);
  const before = await pendingSubmission(admin, fields.id);
  if (before.version !== Number(fields.version)) throw editConflict();
  const landlord = parseInput(landlordSchema, fields);
  if (before.kind === 'sheet') return { before, after: { ...before, ...landlord } };

  const space = parseInput(spaceSchema, fields);
  const photos = before.photos.filter((name) => form.getAll('photo').includes(name));
  return {
    before,
    after: { ...before, ...landlord, space, photos, title: readSpace(space, landlord, new Date()).title },
  };
}

const correctionsOf = ({ name, company, email, phone, role, title, space }: Submission) => ({
  name,
  company: company || null,
  email,
  phone: phone || null,
  role,
  title,
  space,
});

/** A review that is under way has the earlier contact, and would publish it. */
async function discardReviews(id: string) {
  const runs = await resultOf(serviceClient().from('import_runs').select('id').eq('submission_id', id));
  await resultOf(serviceClient().rpc('discard_imports', { import_ids: runs.map((run) => run.id) }));
}

export async function correctSubmission(admin: Admin, form: FormData) {
  const { before, after } = await corrected(admin, form);
  const { id, version, photos } = after;
  const changes = { ...correctionsOf(after), photos };
  const saved = await resultOf(serviceClient().from('submissions').update(changes).match({ id, version }).select('id'));
  if (saved.length === 0) throw editConflict();
  if (!isDeepStrictEqual(contactFields(before), contactFields(after))) await discardReviews(id);
  await discardPhotos(before.photos.filter((photo) => !photos.includes(photo)));
  return after;
}

/** The photos are copied first. If the approval then fails, nothing refers to the copies, and the sweep deletes them. */
export async function approveSpace(admin: Admin, form: FormData) {
  const { after } = await corrected(admin, form);
  if (!after.space) throw new Refusal('A sheet is approved by applying its import.');
  const pictures = [];
  for (const name of after.photos) {
    const photo = await releasePhoto(name);
    pictures.push({ ...photo, url: uploadedPhotoUrl(photo) });
  }
  const imageUrls = [...new Set(pictures.map(({ url }) => url))];
  const { sampleCleared } = await resultOf(
    admin.database.rpc('approve_space', {
      submission: after.id,
      seen_version: after.version,
      corrections: correctionsOf(after),
      ...handMadeListing(listingData({ ...readSpace(after.space, after, new Date()).space, imageUrls })),
      pictures,
    }),
    createdListingSchema,
  );
  return { ...after, sampleCleared };
}

const declineSchema = z.object({
  version: z.coerce.number().int().max(1e9),
  reply: z.string().check(paragraphs).max(LIMITS.notes, `Keep the reason to ${LIMITS.notes} characters.`).default(''),
  isSpam: z.coerce.boolean().default(false),
});

export async function declineSubmission(admin: Admin, fields: Record<string, unknown>) {
  const submission = await pendingSubmission(admin, fields.id);
  const { version, reply, isSpam } = parseInput(declineSchema, fields);
  await resultOf(
    serviceClient().rpc('decline_submission', {
      submission: submission.id,
      seen_version: version,
      message: reply,
      is_silent: isSpam,
    }),
  );
  return submission;
}
