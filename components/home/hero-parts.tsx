import { DEFAULT_HERO } from '#lib/domain/brand/look';
import { photoSrcSet, photoUrl } from '#lib/domain/photos/sizes';
import type { Look } from '#lib/domain/site/look-schema';

const DRAWING = { file: 'sample-interior-120.svg', width: 1200, height: 800 };

/** The default's last words finish only the default's sentence. */
export function Headline({ look: { headline, ending } }: { look: Look }) {
  return (
    <>
      {headline ?? DEFAULT_HERO.headline}{' '}
      <span className="inline-block text-accent">{ending ?? (headline ? null : DEFAULT_HERO.ending)}</span>
    </>
  );
}

export function HeroPicture({ look: { picture } }: { look: Look }) {
  const shown = picture ?? DRAWING;
  return (
    <img
      src={photoUrl(shown, 960)}
      srcSet={photoSrcSet(shown)}
      sizes={picture && '36rem'}
      alt=""
      width={shown.width}
      height={shown.height}
      loading="lazy"
      className="aspect-[16/9] w-full rounded-md object-cover"
    />
  );
}
