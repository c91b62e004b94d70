import { DOCUMENT_TYPES, documentType } from '#lib/domain/applications/documents';

const MEGABYTES = 10;
export const ATTACHMENT_BYTES = MEGABYTES * 2 ** 20;
export const MAX_ATTACHMENTS = 5;
/** For one tenant, one landlord, or the whole desk. */
export const ATTACHMENTS_PER_DAY = { tenant: 30, landlord: 300, desk: 300 };

const KINDS = 'PDF, JPEG, PNG, WebP, HEIC, DOCX or XLSX';
export const ATTACHMENT_RULES = `Up to ${MAX_ATTACHMENTS} files of ${MEGABYTES} MB each: ${KINDS}.`;
export const TOO_MANY_ATTACHMENTS = `Please attach at most ${MAX_ATTACHMENTS} files to one message.`;
export const tooLarge = (name: string) => `${name} is over ${MEGABYTES} MB.`;
export const wrongKind = (name: string) => `${name} is not a ${KINDS} file.`;

// Office opens neither of these with macros.
const OFFICE_TYPES = [
  { extension: 'docx', type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document' },
  { extension: 'xlsx', type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
];
const ZIP_START = 'PK\x03\x04';

export const ACCEPTED_TYPES = [...DOCUMENT_TYPES, ...OFFICE_TYPES].map(({ type }) => type).join();

/** By its first bytes. Office's files all begin alike, so their names tell them apart. */
export function attachmentType(name: string, bytes: Uint8Array) {
  if (String.fromCharCode(...bytes.subarray(0, ZIP_START.length)) !== ZIP_START) return documentType(bytes);
  return OFFICE_TYPES.find(({ extension }) => name.toLowerCase().endsWith(`.${extension}`));
}

/** It ends as its content does, and has no folder, quote or mark that turns text around. */
export function attachmentName(sent: string, extension: string) {
  const stem = sent.replace(/\.\w{1,5}$/, '').replace(/[^\p{L}\p{M}\p{N} ,&+#()_-]+/gu, '_');
  return `${[...stem.trim()].slice(0, 100).join('') || 'file'}.${extension}`;
}
