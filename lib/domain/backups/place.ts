import { z } from 'zod';

export const placeSchema = z.discriminatedUnion('kind', [
  /** `backups`, in the site's data folder. */
  z.object({ kind: z.literal('data-folder') }),
  z.object({ kind: z.literal('folder'), path: z.string() }),
  z.object({
    kind: z.literal('bucket'),
    endpoint: z.string(),
    region: z.string(),
    bucket: z.string(),
    /** Empty, or ending in a slash. */
    prefix: z.string(),
  }),
]);
export type Place = z.infer<typeof placeSchema>;
export type BucketPlace = Extract<Place, { kind: 'bucket' }>;

/** Ends in a slash. Providers give an endpoint without the bucket, with it in the host, or with it in the path. */
export function bucketUrl({ endpoint, bucket }: Pick<BucketPlace, 'endpoint' | 'bucket'>) {
  const { origin, hostname, pathname } = new URL(endpoint);
  const base = origin + pathname.replace(/\/+$/, '');
  return hostname.startsWith(`${bucket}.`) || pathname.replace(/\/+$/, '').endsWith(`/${bucket}`)
    ? `${base}/`
    : `${base}/${bucket}/`;
}

/** What a backup's row says of where it is. The data folder has no path here, so that it may be moved. */
export function placeKey(place: Place) {
  if (place.kind === 'bucket') return bucketUrl(place) + place.prefix;
  return place.kind === 'folder' ? place.path : place.kind;
}

export const placeText = (key: string) => (key === 'data-folder' ? 'the site’s data folder' : key);
