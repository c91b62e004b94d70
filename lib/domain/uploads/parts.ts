/** Hosts refuse a request much over this: Vercel's limit is 4.5 MB. */
export const UPLOAD_PART_BYTES = 4_000_000;

/** A file whose parts have been sent. */
export type Upload = { id: string; size: number };

export const partCount = (size: number) => Math.ceil(size / UPLOAD_PART_BYTES);

/** For a citywide download of city records. It leaves room in storage for what visitors are sending meanwhile. */
export const MAX_ADMIN_UPLOAD_BYTES = 450 * 2 ** 20;
