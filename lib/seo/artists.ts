import { artistPath, artistPlace, DISCIPLINES } from '#lib/domain/artists/artist';
import type { Artist, ArtistContact } from '#lib/domain/artists/shapes';
import { photoUrl } from '#lib/domain/photos/sizes';
import type { Site } from '#lib/domain/site/site';
import type { StructuredData } from './json-ld';
import { pageMetadata } from './metadata';

const DESCRIPTION_WORDS = 24;

export const ARTISTS_PAGE = {
  title: 'NYC Artists: A Directory of Studios and Makers',
  description:
    'Artists and makers who work in New York’s lofts and studios, with their portfolios. Browse by discipline and neighborhood.',
  path: '/artists',
};

const sampleNote = ({ isSample }: Artist) => (isSample ? 'Sample profile of a fictional studio. ' : '');

export function artistMetadata(site: Site, artist: Artist) {
  const words = artist.bio.split(/\s+/);
  const [cover] = artist.portfolio;
  return pageMetadata(site, {
    title: `${artist.name}: ${DISCIPLINES[artist.discipline]} in ${artistPlace(artist)}`,
    description:
      sampleNote(artist) + words.slice(0, DESCRIPTION_WORDS).join(' ') + (words.length > DESCRIPTION_WORDS ? '…' : ''),
    path: artistPath(artist.slug),
    image: cover && photoUrl(cover, 1600),
  });
}

export const artistData = (site: Site, artist: Artist, contact: ArtistContact | null): StructuredData => ({
  '@type': 'Person',
  name: artist.name,
  description: sampleNote(artist) + artist.bio,
  url: site.url + artistPath(artist.slug),
  knowsAbout: DISCIPLINES[artist.discipline],
  workLocation: { '@type': 'Place', name: artistPlace(artist) },
  image: artist.portfolio.map((work) => site.url + photoUrl(work, 1600)),
  sameAs: artist.website ?? undefined,
  email: contact?.email,
  telephone: contact?.phone ?? undefined,
});
