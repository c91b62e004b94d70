import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { artistPath, artistPlace, DISCIPLINES } from '#lib/domain/artists/artist';
import type { Artist } from '#lib/domain/artists/shapes';
import { photoSrcSet, photoUrl } from '#lib/domain/photos/sizes';

/** An item of a `card-grid` list. */
export function ArtistCard({ artist, isEager }: { artist: Artist; isEager?: boolean }) {
  const [cover] = artist.portfolio;
  return (
    <li className="card">
      <div className="panes relative aspect-3/2 overflow-hidden rounded-t-[3px]">
        {cover && (
          <img
            src={photoUrl(cover, 480)}
            srcSet={photoSrcSet(cover)}
            sizes="(min-width: 64rem) 400px, (min-width: 40rem) 50vw, 100vw"
            alt=""
            loading={isEager ? undefined : 'lazy'}
            className="absolute size-full bg-mat object-cover"
          />
        )}
      </div>
      <div className="p-4">
        <div className="flex items-start justify-between gap-3">
          <h3 className="title-group min-w-0">
            <Link href={artistPath(artist.slug)} className="card-link">
              {artist.name}
            </Link>
          </h3>
          {artist.isSample && <Tag>SAMPLE</Tag>}
        </div>
        <p className="mt-1 text-sm font-semibold">
          {DISCIPLINES[artist.discipline]} <span className="font-normal text-muted">· {artistPlace(artist)}</span>
        </p>
        <p className="mt-2 line-clamp-2 text-sm text-muted">{artist.bio}</p>
      </div>
    </li>
  );
}
