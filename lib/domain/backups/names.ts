const NAME = /^nyc-lofts-[\w-]{1,100}\.tgz$/;
const TIME = /^nyc-lofts-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z/;

export const archiveName = (at: Date, suffix = '') =>
  `nyc-lofts-${at.toISOString().slice(0, 19).replaceAll(':', '')}Z${suffix}.tgz`;

export const isArchiveName = (name: string) => NAME.test(name);

/** A copied file's own date is that of the copy. */
export function timeInName(name: string) {
  const time = new Date(TIME.exec(name)?.slice(1).join(':').concat('Z') ?? NaN);
  return Number.isNaN(time.getTime()) ? null : time;
}
