/** The desk and a landlord go through the same steps, each at their own addresses. */
export const IMPORT_AREAS = {
  desk: { path: '/admin/imports', api: '/api/admin/imports', label: 'Imports' },
  landlord: { path: '/landlord/sheets', api: '/api/landlord/sheets', label: 'Sheets' },
};
export type ImportArea = keyof typeof IMPORT_AREAS;

/** Each is for all of a landlord's members together. private.refuse_too_many_sources has the first too. */
export const MOST_SOURCES = 50;
export const MOST_UNFINISHED = 20;
export const HOURLY_LIMITS = {
  /** Files, links and syncs that are asked for. */
  sheets: 30,
  /** Previews, applies and undos. */
  steps: 200,
};

export const CLASHES_PATH = `${IMPORT_AREAS.desk.path}#clashes`;
