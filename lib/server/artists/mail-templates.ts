import { artistDecision, artistNotice, artistReceipt, type Correspondent } from '#lib/domain/artists/mails';
import type { ArtistStatus } from '#lib/domain/artists/review';
import type { Composer } from '#lib/domain/mail/composer';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readArtist } from './read-artist';

type Facts = { artistId: string; status?: ArtistStatus; note?: string };

/** A mail is dropped once its artist is deleted, or has left the status that it tells of. */
const whileTrue =
  (compose: (artist: Correspondent, settings: SiteSettings, siteUrl: string, note: string) => Mail): Composer<Facts> =>
  async ({ artistId, status = 'pending', note = '' }, settings, siteUrl) => {
    const artist = await readArtist(serviceClient(), artistId);
    if (!artist?.contact || artist.status !== status) return null;
    return compose({ ...artist, contact: artist.contact }, settings, siteUrl, note);
  };

export const ARTIST_TEMPLATES = {
  'artist-notice': whileTrue(artistNotice),
  'artist-receipt': whileTrue(artistReceipt),
  'artist-decision': whileTrue(artistDecision),
};
