import { INPUTS } from '#lib/domain/listings/field-lists';
import type { Landlord, SubmittedSpace } from './form';

export const SUBMISSION_STATUSES = { pending: 'Waiting', approved: 'Approved', declined: 'Declined' };
export type SubmissionStatus = keyof typeof SUBMISSION_STATUSES;

export type Submission = Landlord & {
  id: string;
  kind: 'space' | 'sheet';
  status: SubmissionStatus;
  title: string;
  notes: string | null;
  brand: string;
  space: SubmittedSpace | null;
  /** Names in private storage. */
  photos: string[];
  sheetUrl: string | null;
  sheetFile: string | null;
  rowCount: number | null;
  listingId: string | null;
  sourceId: string | null;
  reply: string | null;
  version: number;
  createdAt: string;
  decidedAt: string | null;
};

export const submissionPath = (id: string) => `/admin/submissions/${id}`;

/** The landlord as a listing's contact, by the importer's names for its fields. */
export const contactFields = ({ name, company, email, phone, role }: Landlord) => ({
  contactName: name,
  contactEmail: email,
  contactRole: role,
  ...(phone && { contactPhone: phone }),
  ...(company && { contactCompany: company }),
});

/** The headings of the sheet to download, each with what goes under it. */
export const TEMPLATE_COLUMNS = Object.fromEntries(INPUTS.flatMap(({ template }) => (template ? [template] : [])));
