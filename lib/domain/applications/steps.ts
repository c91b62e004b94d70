import { dateText } from '#lib/domain/format';
import type { Field } from './form';
import type { IdentityField } from './shapes';

export type Question = {
  name: Field;
  label: string;
  kind?: 'text' | 'date' | 'tel' | 'email' | 'count' | 'amount' | 'identity' | 'lease' | 'yes-no';
  isRequired?: boolean;
  /** Short enough to share a row on a wide screen. */
  isHalf?: boolean;
  autoComplete?: string;
  placeholder?: string;
};

const half = (name: Field, label: string, more: Partial<Question> = {}): Question => ({
  name,
  label,
  isHalf: true,
  ...more,
});

/** Every required answer is in the first step, but the signature. All of the second is optional. */
export const STEP_TITLES = ['The space and you', 'Background', 'Review and sign'];
export const [FIRST_STEP, BACKGROUND_STEP, REVIEW_STEP] = [0, 1, 2];

/** The dialog's steps, its review and the admin's page all list the answers in this order. */
export const SECTIONS: { title: string; step: number; note?: string; questions: Question[] }[] = [
  {
    title: 'Property',
    step: FIRST_STEP,
    questions: [
      half('buildingAddress', 'Building address', { isRequired: true }),
      half('suiteNumber', 'Suite number'),
      half('desiredLeaseLength', 'Desired lease length', { kind: 'lease', isRequired: true }),
      half('moveInDate', 'Move-in date', { kind: 'date', isRequired: true }),
      half('quotedRent', 'Quoted rent, monthly', { kind: 'amount' }),
      half('yourOffer', 'Your offer, monthly', { kind: 'amount' }),
      half('spaceUsage', 'Use of the space', { placeholder: 'Ceramics studio, design office' }),
      half('numberOfOccupants', 'Number of occupants', { kind: 'count' }),
    ],
  },
  {
    title: 'Applicant',
    step: FIRST_STEP,
    questions: [
      half('firstName', 'First name', { isRequired: true, autoComplete: 'given-name' }),
      half('lastName', 'Last name', { isRequired: true, autoComplete: 'family-name' }),
      half('email', 'Email', { kind: 'email', isRequired: true, autoComplete: 'email' }),
      half('phone', 'Phone', { kind: 'tel', isRequired: true, autoComplete: 'tel' }),
    ],
  },
  {
    title: 'Business',
    step: BACKGROUND_STEP,
    note: 'What it does and earns, if you are applying for one.',
    questions: [
      half('businessName', 'Business name', { autoComplete: 'organization' }),
      half('einNumber', 'EIN', { kind: 'identity', placeholder: '9 digits' }),
      { name: 'businessDescription', label: 'What the business does', kind: 'text' },
      { name: 'professionalExperience', label: 'Professional experience', kind: 'text' },
      { name: 'grossAnnualIncome', label: 'Gross annual income of the business', kind: 'amount' },
      half('website', 'Website', { autoComplete: 'url' }),
      half('instagram', 'Instagram'),
    ],
  },
  {
    title: 'Current space',
    step: BACKGROUND_STEP,
    note: 'Your studio or office today, its landlord and your references.',
    questions: [
      { name: 'currentStudioAddress', label: 'Current studio or office address' },
      half('currentStudioRent', 'Current rent, monthly', { kind: 'amount' }),
      half('lengthOfTenancy', 'Length of tenancy'),
      { name: 'reasonForMoving', label: 'Reason for moving', kind: 'text' },
      { name: 'currentLandlordName', label: 'Current landlord' },
      half('landlordPhone', 'Landlord phone', { kind: 'tel' }),
      half('landlordEmail', 'Landlord email', { kind: 'email' }),
      { name: 'businessReferences', label: 'Business references', kind: 'text' },
    ],
  },
  {
    title: 'Personal details',
    step: BACKGROUND_STEP,
    note: 'Your home and history. A Social Security number and a date of birth are stored encrypted.',
    questions: [
      { name: 'homeAddress', label: 'Home address', autoComplete: 'street-address' },
      half('ssn', 'Social Security number', { kind: 'identity', placeholder: '9 digits' }),
      half('dob', 'Date of birth', { kind: 'date' }),
      half('personalLandlordName', 'Home landlord'),
      half('personalLandlordPhone', 'Home landlord phone', { kind: 'tel' }),
      half('bankruptcyHistory', 'Ever filed for bankruptcy?', { kind: 'yes-no' }),
      half('criminalHistory', 'Any criminal convictions?', { kind: 'yes-no' }),
    ],
  },
  {
    title: 'Employment',
    step: BACKGROUND_STEP,
    note: 'Your work and income.',
    questions: [
      half('occupation', 'Occupation'),
      half('jobTitle', 'Job title', { autoComplete: 'organization-title' }),
      half('employerName', 'Employer'),
      half('employerPhone', 'Employer phone', { kind: 'tel' }),
      half('monthlySalary', 'Monthly salary', { kind: 'amount' }),
      half('personalGrossSalary', 'Gross annual salary', { kind: 'amount' }),
      { name: 'incomeSource', label: 'Source of income' },
    ],
  },
];

export const DOCUMENTS = {
  title: 'Documents',
  step: BACKGROUND_STEP,
  note: 'A photo ID, bank statements or a tax return.',
};

export function stepOf(field: string) {
  if (field === 'supportingDocuments') return DOCUMENTS.step;
  return SECTIONS.find(({ questions }) => questions.some(({ name }) => name === field))?.step ?? REVIEW_STEP;
}

export const MASKS: Record<IdentityField, string> = { ssn: '•••-••-••••', dob: '••/••/••••', einNumber: '••-•••••••' };

export const isIdentity = (name: Field): name is IdentityField => name in MASKS;

export function answerText({ kind }: Question, answer: string) {
  if (kind === 'date') return dateText(answer);
  if (kind === 'yes-no') return answer === 'yes' ? 'Yes' : 'No';
  return kind === 'amount' && /^\d+$/.test(answer) ? `$${BigInt(answer).toLocaleString('en-US')}` : answer;
}

export const DECLARATION =
  'By typing my name, I sign this application and confirm that it is true. I agree that it may be shared with the landlord or broker of this space, who may contact my references and use the identity numbers that I gave to check my identity and credit.';
