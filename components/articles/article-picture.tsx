import clsx from 'clsx';
import type { ArticleSummary } from '#lib/domain/articles/article';
import { pictureOf } from '#lib/domain/articles/picture';
import { photoSrcSet, photoUrl } from '#lib/domain/photos/sizes';

type Props = { article: ArticleSummary; sizes: string; className: string; alt?: string; isEager?: boolean };

export function ArticlePicture({ article, sizes, className, alt = '', isEager }: Props) {
  const picture = pictureOf(article);
  return (
    <img
      src={photoUrl(picture, 960)}
      srcSet={photoSrcSet(picture)}
      {...{ sizes, width: picture.width, height: picture.height }}
      alt={alt}
      {...(isEager ? { fetchPriority: 'high' } : { loading: 'lazy' })}
      className={clsx('object-cover', article.thumbnail ? 'bg-mat' : 'bg-sunken', className)}
    />
  );
}
