'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { deleteArtist, saveArtist } from '#lib/server/artists/review-artist';

export const saveArtistAction = adminAction(saveArtist);
export const deleteArtistAction = adminAction(deleteArtist);
