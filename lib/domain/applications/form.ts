// zod/mini, because browsers load this file.
import * as z from 'zod/mini';
import { newYorkDate } from '#lib/domain/calendar';
import { email } from '#lib/domain/inquiries/form';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { DOCUMENT_BYTES, DOCUMENT_TOO_LARGE, MAX_DOCUMENTS, TOO_MANY_DOCUMENTS } from './documents';

export const LEASE_LENGTHS = ['6 months', '1 year', '2 years', '3 years', '5 years'] as const;
/** Those, or whatever term an accepted offer has. */
const LEASE_LENGTH = /^(Month to month|[1-9]\d? years?( [1-9]\d? months?)?|[1-9]\d? months?)$/;
export const APPLICATIONS_PER_HOUR = 30;
const LINE_LENGTH = 200;
const TEXT_LENGTH = 2000;

const atMost = (length: number) => z.maxLength(length, `Please keep this to ${length} characters`);
const AS_TEXT = 'Please enter this as text';

const line = z._default(z.string(AS_TEXT).check(oneLine, atMost(LINE_LENGTH)), '');
const text = z._default(z.string(AS_TEXT).check(paragraphs, atMost(TEXT_LENGTH)), '');
const required = (message: string) => z.string(message).check(oneLine, z.minLength(1, message), atMost(LINE_LENGTH));
/** Empty, or else it passes the test. */
const optional = (isValid: (value: string) => boolean, message: string) =>
  line.check(z.refine((value) => value === '' || isValid(value), message));

const isDate = (value: string) => z.iso.date().safeParse(value).success && value >= '1900';
const isPhone = (value: string) => value.replace(/\D/g, '').length >= 7;
const hasNineDigits = (value: string) => /^\d{9}$/.test(value.replace(/[\s-]/g, ''));

const PHONE = 'Please enter a phone number, with its area code';
const LENGTH = `Please choose a lease length: ${LEASE_LENGTHS.join(', ')}`;
const MOVE_IN = 'Please choose a move-in date';
const otherPhone = optional(isPhone, PHONE);
const yesOrNo = optional((value) => ['yes', 'no'].includes(value), 'Please answer yes or no');
const depositChoice = z.enum(['yes', 'no'], 'Please answer yes or no');

const SHOWN_FEES = 'Please send the fee and the deposit that were shown, in whole dollars';
const shownDollars = z.int(SHOWN_FEES).check(z.minimum(0, SHOWN_FEES));

const document = z.object({
  id: z.guid('A document did not arrive. Please attach it again'),
  size: z.int().check(z.minimum(1, 'A document is empty'), z.maximum(DOCUMENT_BYTES, DOCUMENT_TOO_LARGE)),
  name: z.string().check(
    oneLine,
    z.overwrite((name) => [...name].slice(-LINE_LENGTH).join('')),
  ),
});

/** The browser checks each step with this, and the server checks the whole. No message repeats what was typed. */
export const applicationSchema = z.object(
  {
    buildingAddress: required('Please enter the building address'),
    suiteNumber: line,
    desiredLeaseLength: z.string(LENGTH).check(z.regex(LEASE_LENGTH, LENGTH)),
    moveInDate: required(MOVE_IN).check(
      z.refine(isDate, MOVE_IN),
      z.refine((value) => value >= newYorkDate(new Date()), 'Please choose today or a later date'),
    ),
    quotedRent: line,
    yourOffer: line,
    spaceUsage: line,
    numberOfOccupants: optional((value) => /^[1-9]\d{0,4}$/.test(value), 'Please enter a whole number of people'),

    businessName: line,
    einNumber: optional(hasNineDigits, 'An EIN has 9 digits'),
    businessDescription: text,
    professionalExperience: text,
    grossAnnualIncome: line,
    website: line,
    instagram: line,

    currentStudioAddress: line,
    currentStudioRent: line,
    lengthOfTenancy: line,
    reasonForMoving: text,
    currentLandlordName: line,
    landlordPhone: otherPhone,
    landlordEmail: optional((value) => email.safeParse(value).success, 'Please enter a valid email address'),
    businessReferences: text,

    firstName: required('Please enter your first name'),
    lastName: required('Please enter your last name'),
    email,
    phone: required(PHONE).check(z.refine(isPhone, PHONE)),
    homeAddress: line,
    ssn: optional(hasNineDigits, 'A Social Security number has 9 digits'),
    dob: optional((value) => isDate(value) && value < newYorkDate(new Date()), 'Please enter a date in the past'),
    personalLandlordName: line,
    personalLandlordPhone: otherPhone,
    bankruptcyHistory: yesOrNo,
    criminalHistory: yesOrNo,

    occupation: line,
    jobTitle: line,
    employerName: line,
    employerPhone: otherPhone,
    monthlySalary: line,
    personalGrossSalary: line,
    incomeSource: line,

    supportingDocuments: z.nullish(
      z
        .array(document, 'Please send documents as a list of uploads')
        .check(z.maxLength(MAX_DOCUMENTS, TOO_MANY_DOCUMENTS)),
    ),
    refundableDeposit: z._default(depositChoice, 'no'),
    signature: required('Please sign by typing your full name'),

    shownFees: z.optional(z.object({ fee: shownDollars, deposit: shownDollars }, SHOWN_FEES)),
    listingId: z.nullish(z.guid('That listing is not on this site')),
    isTest: z._default(z.boolean(), false),
    /** People never see this field, and robots fill it. */
    leaveEmpty: z.nullish(z.string()),
  },
  'The request must be a JSON object',
);
export type ApplicationForm = z.infer<typeof applicationSchema>;

export type Field = Exclude<
  keyof ApplicationForm,
  'supportingDocuments' | 'shownFees' | 'listingId' | 'isTest' | 'leaveEmpty'
>;
export type Answers = Partial<Record<Field, string>>;

/** The first problem with each field. */
export function problemsOf(answers: Answers): Answers {
  const issues = applicationSchema.safeParse(answers).error?.issues ?? [];
  return Object.fromEntries(issues.reverse().map(({ path, message }) => [path[0], message]));
}

export const checkoutRequestSchema = z.object(
  {
    token: z.string('Please send the token of the application').check(z.maxLength(500, 'That token is too long')),
    refundableDeposit: z.optional(depositChoice),
  },
  'The request must be a JSON object',
);

export const addressSchema = z.object({ email });
