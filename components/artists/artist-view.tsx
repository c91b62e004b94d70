import clsx from 'clsx';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { artistPath, artistPlace, DISCIPLINES } from '#lib/domain/artists/artist';
import type { Artist, ArtistContact } from '#lib/domain/artists/shapes';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { photoSrcSet, photoUrl } from '#lib/domain/photos/sizes';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';
import { artistData } from '#lib/seo/artists';

type Props = { site: Site; artist: Artist; contact: ArtistContact | null };

const CONTACT_LINK = 'button justify-start text-left wrap-anywhere';

function ContactLinks({ artist: { website }, contact }: Omit<Props, 'site'>) {
  return (
    <div className="mt-5 grid max-w-sm gap-2 empty:hidden">
      {website && (
        <a href={website} rel="ugc noreferrer" className={CONTACT_LINK}>
          <Icon name="compass" /> {new URL(website).hostname.replace(/^www\./, '')}
        </a>
      )}
      {contact && (
        <a href={mailLink(contact.email)} className={CONTACT_LINK}>
          <Icon name="mail" /> {contact.email}
        </a>
      )}
      {contact?.phone && (
        <a href={callLink(contact.phone)} className={CONTACT_LINK}>
          <Icon name="phone" /> {contact.phone}
        </a>
      )}
    </div>
  );
}

/** Work is never cropped here. Each picture opens at its full size. */
function Portfolio({ artist: { name, portfolio } }: Pick<Props, 'artist'>) {
  return (
    <section aria-label="Portfolio" className="grid grid-cols-1 content-start gap-x-5 gap-y-6 sm:grid-cols-2">
      {portfolio.map((work, index) => (
        <figure key={index} className={clsx(index === 0 && 'sm:col-span-2')}>
          <a href={photoUrl(work, 1600)} className="block cursor-zoom-in overflow-hidden rounded-md bg-sunken">
            <img
              src={photoUrl(work, 960)}
              srcSet={photoSrcSet(work)}
              sizes={`(min-width: 64rem) ${index === 0 ? 760 : 380}px, 100vw`}
              width={work.width}
              height={work.height}
              alt={`Work ${index + 1} of ${portfolio.length} by ${name}`}
              loading={index === 0 ? undefined : 'lazy'}
              style={{ maxWidth: `${Math.round((80 * work.width) / work.height)}vh` }}
              className="mx-auto w-full bg-mat"
            />
          </a>
          {work.caption && <figcaption className="mt-2 text-sm text-muted">{work.caption}</figcaption>}
        </figure>
      ))}
    </section>
  );
}

export function ArtistView({ site, artist, contact }: Props) {
  const { slug, name, discipline, bio, isSample } = artist;
  const place = neighborhoodBySlug(artist.neighborhoodSlug);
  const more = [
    [`/artists?discipline=${discipline}`, `More in ${DISCIPLINES[discipline].toLowerCase()}`],
    place && [`/artists?neighborhood=${place.slug}`, `Artists in ${place.name}`],
    place && [`/neighborhoods/${place.slug}`, `Space for rent in ${place.name}`],
    ['/artists/submit', 'Add your profile'],
  ].filter((link) => link !== undefined) as [href: string, label: string][];
  return (
    <div className="page">
      <JsonLd data={artistData(site, artist, contact)} />
      <Breadcrumbs
        site={site}
        crumbs={[
          { name: 'NYC Artists', path: '/artists' },
          { name, path: artistPath(slug) },
        ]}
      />
      <div className="grid grid-cols-1 gap-x-14 gap-y-8 lg:mt-4 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <div>
          <h1 className="title-display">{name}</h1>
          <p className="mt-3 font-semibold sm:text-lg">
            {DISCIPLINES[discipline]} <span className="font-normal text-muted">· {artistPlace(artist)}</span>
          </p>
          {isSample && (
            <p className="mt-4 flex items-center gap-2.5 rounded-md bg-sunken px-3 py-2 text-sm">
              <Tag>SAMPLE</Tag> This studio is fictional, and its pictures were drawn by the site.
            </p>
          )}
          <p className="prose mt-4 whitespace-pre-line">{bio}</p>
          <ContactLinks {...{ artist, contact }} />
        </div>
        <Portfolio artist={artist} />
      </div>
      <nav aria-label="More artists" className="mt-10 flex flex-wrap gap-2 border-t pt-6">
        {more.map(([href, label]) => (
          <Link key={href} href={href} className="chip">
            {label}
          </Link>
        ))}
      </nav>
    </div>
  );
}
