import { INPUTS } from '#lib/domain/listings/field-lists';
import type { Landlord, SubmittedSpace } from './form';
import type { EmptiedBuilding, SheetOutcome } from './shapes';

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
  outcome: SheetOutcome | null;
  /** Null while some of an approved file's rows are unsettled. */
  fileKeptUntil: string | null;
  listingId: string | null;
  sourceId: string | null;
  reply: string | null;
  version: number;
  createdAt: string;
  decidedAt: string | null;
};

export const submissionPath = (id: string) => `/admin/submissions/${id}`;

/** A link is read again from its source's page. */
export const canReviewAgain = ({ status, sheetFile, sourceId }: Submission) =>
  status === 'approved' && sheetFile !== null && sourceId !== null;

/** A building's one space is often leased within a month. All of several seldom are, so the sheet may be partial. */
export const needsConfirming = (emptied: EmptiedBuilding[]) => emptied.some(({ spaces }) => spaces > 1);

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
