import { z } from 'zod';
import { artistDecision, artistNotice, artistReceipt, type Correspondent } from '#lib/domain/artists/mails';
import { ARTIST_STATUSES } from '#lib/domain/artists/review';
import { withFacts } from '#lib/domain/mail/composer';
import type { Mail } from '#lib/domain/mail/mail';
import { keysOf } from '#lib/domain/shapes';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readArtist } from './read-artist';

const facts = z.object({
  artistId: z.string(),
  status: keysOf(ARTIST_STATUSES).default('pending'),
  note: z.string().nullish(),
});

/** A mail is dropped once its artist is deleted, or has left the status that it tells of. */
const whileTrue = (compose: (artist: Correspondent, settings: SiteSettings, siteUrl: string, note: string) => Mail) =>
  withFacts(facts, async ({ artistId, status, note }, settings, siteUrl) => {
    const artist = await readArtist(serviceClient(), artistId);
    if (!artist?.contact || artist.status !== status) return null;
    return compose({ ...artist, contact: artist.contact }, settings, siteUrl, note ?? '');
  });

export const ARTIST_TEMPLATES = {
  'artist-notice': whileTrue(artistNotice),
  'artist-receipt': whileTrue(artistReceipt),
  'artist-decision': whileTrue(artistDecision),
};
