import { plural } from '#lib/domain/format';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { artistPath, artistPlace, DISCIPLINES } from './artist';
import { reviewPath } from './review';
import type { ReviewedArtist } from './shapes';

export type Correspondent = ReviewedArtist & { contact: NonNullable<ReviewedArtist['contact']> };

function toArtist(artist: Correspondent, settings: SiteSettings, subject: string, ...paragraphs: string[]): Mail {
  const desk = leasingDesk(artist.contact.brand, settings);
  const text = blocks(...paragraphs, desk.name);
  return { from: desk, to: { name: '', address: artist.contact.email }, replyTo: desk, subject, text };
}

export function artistNotice(artist: Correspondent, settings: SiteSettings, siteUrl: string): Mail {
  const desk = leasingDesk(artist.contact.brand, settings);
  return {
    from: desk,
    to: desk,
    replyTo: { name: artist.name, address: artist.contact.email },
    subject: `Artist profile to review: ${artist.name}`,
    text: blocks(
      [DISCIPLINES[artist.discipline], artistPlace(artist), plural(artist.portfolio.length, 'picture')].join(' · '),
      artist.bio,
      `Nothing is public until you approve it: ${siteUrl}${reviewPath(artist.id)}`,
    ),
  };
}

/** It repeats nothing that was typed, since anyone can enter another person's address. */
export const artistReceipt = (artist: Correspondent, settings: SiteSettings) =>
  toArtist(
    artist,
    settings,
    'We received your artist profile',
    'Thank you for sending your work to our artist directory. Nothing is public yet. We will write again once we have looked at it.',
    'To change or withdraw the profile, or if you did not send it, reply to this mail.',
  );

/** Tells the artist of the profile's present status, with the admin's note if there is one. */
export function artistDecision(artist: Correspondent, settings: SiteSettings, siteUrl: string, note: string) {
  if (artist.status === 'published' && artist.slug)
    return toArtist(
      artist,
      settings,
      'Your artist profile is published',
      `Your profile is now in our artist directory: ${siteUrl}${artistPath(artist.slug)}`,
      note,
      artist.contact.isPublic
        ? 'It shows your contact details, as you chose.'
        : 'It does not show your contact details.',
      'To change or remove it at any time, reply to this mail.',
    );
  const [subject, news] =
    artist.status === 'declined'
      ? [
          'About your artist profile',
          'Thank you for sending your work. We are not adding the profile to our directory.',
        ]
      : ['Your artist profile was taken down', 'Your profile and its pictures are no longer shown on our site.'];
  return toArtist(
    artist,
    settings,
    subject,
    news,
    note,
    'To ask about this, or to have what you sent deleted, reply to this mail.',
  );
}
