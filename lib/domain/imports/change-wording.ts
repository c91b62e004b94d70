import { dateText } from '#lib/domain/format';
import type { SpaceType, Status } from '#lib/domain/listings/space';
import { rentText, sizeText, STATUS_LABELS, TYPE_LABELS } from '#lib/domain/listings/wording';

export const RUN_LISTS = {
  added: 'Added',
  changed: 'Changed',
  withdrawn: 'Withdrawn',
  unchanged: 'Unchanged',
  skipped: 'Skipped rows',
  warning: 'Warnings',
};
export type RunList = keyof typeof RUN_LISTS;

/** Keyed by the columns of `listings`, as the staging is. */
export type SpaceSummary = Record<'unit' | 'floor' | 'neighborhood' | 'borough', string | null> &
  Record<'monthly_rent' | 'reduced_rent' | 'square_feet', number | null> & { address: string; status: Status | null };
export type FieldChange = { field: string; before: unknown; after: unknown; isOverridden: boolean };
export type Change = {
  position: number;
  sheetRow: number | null;
  listingId: string | null;
  space: SpaceSummary;
  fields: FieldChange[];
  remark: keyof typeof REMARKS | null;
};
export type Problem = { sheet_row: number; position: number; heading: string | null; message: string };

export const REMARKS = {
  deleted: 'An admin deleted this listing, and it stays deleted.',
  shared: 'Another source lists this space too. The site shows it once.',
  returning: 'It was listed before, and gets its page back.',
};

const LABELS: Record<string, string> = {
  unit: 'Suite',
  postal_code: 'ZIP code',
  monthly_rent: 'Rent',
  square_feet: 'Size',
  floors: 'Number of floors',
  status: 'Availability',
  status_note: 'Wait',
  available_date: 'Available from',
  featured_level: 'Featured',
  image_urls: 'Photo links',
  floor_plan_url: 'Floor plan',
  video_url: 'Video',
  origin: 'Where the row came from',
};

export const changeLabel = (field: string) =>
  LABELS[field] ?? field.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase());

const plainValues = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(plainValues) : [String(value)];

export function valueText(field: string, value: unknown): string {
  if (field === 'status') return value ? STATUS_LABELS[value as Status] : 'Unreadable, so hidden';
  if (value === null) return 'None';
  if (field.endsWith('_rent')) return rentText(value as number);
  if (field === 'square_feet') return sizeText(value as number);
  if (field === 'type') return TYPE_LABELS[value as SpaceType];
  if (field === 'featured_level') return ['No', 'Yes', 'First'][value as number] ?? 'No';
  if (field.includes('date')) return dateText(value as string);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return plainValues(value).join(', ') || 'None';
}
