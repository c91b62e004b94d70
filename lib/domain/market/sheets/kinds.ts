export const SHEET_KINDS = ['snapshots', 'leases'] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

export const KIND_LABELS: Record<SheetKind, string> = { snapshots: 'Market snapshots', leases: 'Signed leases' };
/** The field that names who a row's figures come from. */
export const CREDIT_FIELD: Record<SheetKind, string> = { snapshots: 'publisher', leases: 'source' };
