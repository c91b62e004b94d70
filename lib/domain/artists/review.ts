import { photoUrl } from '#lib/domain/photos/sizes';

export const ARTIST_STATUSES = {
  pending: 'Waiting',
  published: 'Published',
  unpublished: 'Unpublished',
  declined: 'Declined',
} as const;
export type ArtistStatus = keyof typeof ARTIST_STATUSES;

/** What an admin can do from each status, by the status that it leads to. */
export const DECISIONS: Record<ArtistStatus, Partial<Record<ArtistStatus, string>>> = {
  pending: { published: 'Approve', declined: 'Decline' },
  published: { unpublished: 'Unpublish' },
  unpublished: { published: 'Publish again' },
  declined: { published: 'Approve' },
};

export const reviewPath = (id: string) => `/admin/artists/${id}`;

/** Where an admin sees a picture, published or not. */
export const reviewUrl = ({ held, file = '', width = 0 }: { held?: string; file?: string; width?: number }) =>
  held ? `/api/admin/held-photos/${held}` : photoUrl({ file, width }, 1600);
