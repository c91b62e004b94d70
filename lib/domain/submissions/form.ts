// zod/mini, because browsers load this file.
import * as z from 'zod/mini';
import { LIMITS, senderFields } from '#lib/domain/inquiries/form';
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

/** By the importer's names for them, which reads them as it reads a row. */
export const spaceSchema = z.object({
  address: needed('Please enter the street address', TEXT_LIMITS.address),
  unit: z.optional(line(TEXT_LIMITS.unit)),
  floor: z.optional(line()),
  neighborhood: needed('Please enter the neighborhood'),
  borough: z.optional(line()),
  size: z.optional(line()),
  rent: z.optional(line()),
  type: z.optional(line()),
  status: z.optional(line()),
  leaseTerm: z.optional(line()),
  amenities: z.optional(line(1000)),
  description: z.optional(
    z
      .string()
      .check(
        paragraphs,
        z.maxLength(TEXT_LIMITS.description, `Please keep the description to ${TEXT_LIMITS.description} characters`),
      ),
  ),
});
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
