// zod/mini, because browsers load this file.
import * as z from 'zod/mini';
import { LIMITS, senderFields } from '#lib/domain/inquiries/form';
import { byName, INPUTS, type FieldsWith, type InputsOf } from '#lib/domain/listings/field-lists';
import { TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import { oneLine, paragraphs } from '#lib/domain/typed-text';

export const MAX_PHOTOS = 12;
export const MAX_SUBMITTED_MB = 25;
export const SUBMISSIONS_PER_HOUR = 30;

/** A listing shows the contact of the first two. Tenants reach a broker through the leasing desk. */
export const ROLES = ['Owner', 'Property manager', 'Broker'] as const;

const line = (limit: number = TEXT_LIMITS.name) =>
  z.string('Please enter text').check(oneLine, z.maxLength(limit, `Please keep this to ${limit} characters`));
const needed = (message: string, limit?: number) =>
  z.pipe(z.string(message).check(z.trim(), z.minLength(1, message)), line(limit));

type AskedName = InputsOf<FieldsWith<{ landlord: object }>>;
type NeededName = InputsOf<FieldsWith<{ landlord: { missing: string } }>>;

/** What the landlord's form asks about a space. */
export const ASKED_INPUTS = INPUTS.flatMap(({ name, label, section, landlord }) =>
  landlord ? [{ label, section, ...landlord, name: name as AskedName }] : [],
);

function askedSchema({ label, missing, hasParagraphs, limit = TEXT_LIMITS.name }: (typeof ASKED_INPUTS)[number]) {
  if (missing) return needed(missing, limit);
  const tooLong = `Please keep the ${label.toLowerCase()} to ${limit} characters`;
  return z.optional(hasParagraphs ? z.string().check(paragraphs, z.maxLength(limit, tooLong)) : line(limit));
}

type Text = z.ZodMiniType<string, string>;
type SpaceShape = { [Name in AskedName]: Name extends NeededName ? Text : z.ZodMiniOptional<Text> };

/** By the importer's names for them, which reads them as it reads a row. */
export const spaceSchema = z.object<SpaceShape>(byName(ASKED_INPUTS, askedSchema));
export type SubmittedSpace = z.infer<typeof spaceSchema>;

export const landlordSchema = z.object({
  name: senderFields.name,
  company: z.nullish(line(LIMITS.company)),
  email: senderFields.email,
  phone: senderFields.phone,
  role: z.enum(ROLES, 'Please choose your role'),
});
export type Landlord = z.infer<typeof landlordSchema>;

const sender = {
  ...landlordSchema.shape,
  notes: senderFields.notes,
  website: senderFields.website,
  consent: z.literal(true, 'Please confirm that you may advertise this'),
};

export const spaceFormSchema = z.object({ ...spaceSchema.shape, ...sender }, 'Please send the form as a JSON object');
export const sheetFormSchema = z.object(
  { link: z.optional(line(TEXT_LIMITS.link)), fileName: z.optional(line(250)), ...sender },
  'Please send the form as a JSON object',
);
