import { DraftPictures } from '#components/photos/draft-pictures';
import type { DraftWork } from '#lib/browser/portfolio-drafts';
import { ARTIST_LIMITS, MAX_PICTURE_BYTES } from '#lib/domain/artists/artist-form';

type Props = { works: DraftWork[]; onChange(works: DraftWork[]): void };

export function PortfolioField({ works, onChange }: Props) {
  const caption = (work: DraftWork, title: string) => (
    <input
      aria-label={`Caption of ${title}`}
      placeholder="Title, medium, year"
      className="input rounded-none border-x-0 border-b-0 -outline-offset-2"
      maxLength={ARTIST_LIMITS.caption}
      value={work.caption}
      onChange={({ target }) => onChange(works.with(works.indexOf(work), { ...work, caption: target.value }))}
    />
  );
  return (
    <DraftPictures
      name="works"
      noun="picture"
      limit={ARTIST_LIMITS.works}
      maxBytes={MAX_PICTURE_BYTES}
      pictures={works}
      details={caption}
      onAdd={(chosen) => onChange([...works, ...chosen.map((picture) => ({ ...picture, caption: '' }))])}
      onChange={onChange}
    />
  );
}
