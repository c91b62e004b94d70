import clsx from 'clsx';
import { Link } from '#components/ui/link';
import { articlePath, dayText, KINDS, readingTime, type ArticleSummary } from '#lib/domain/articles/article';
import { ArticlePicture } from './article-picture';

type Props = { article: ArticleSummary; isEager?: boolean };

function CardText({ article, className, titleSize }: Props & { className: string; titleSize: string }) {
  const { kind, tags, title, summary, publishedAt, isSample } = article;
  const notes = [isSample && 'Sample data', publishedAt && dayText(publishedAt), readingTime(article)];
  return (
    <div className={clsx('flex min-w-0 grow flex-col gap-1.5', className)}>
      <p className="eyebrow truncate text-accent">{tags[0] ?? KINDS[kind].label}</p>
      <h3 className={clsx('leading-tight font-bold tracking-tight', titleSize)}>
        <Link href={articlePath(article)} className="card-link">
          {title}
        </Link>
      </h3>
      <p className="line-clamp-3 text-[0.9375rem] leading-snug text-muted">{summary}</p>
      <p className="mt-auto pt-1.5 text-xs text-muted">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

function ArticleCard({ article, isEager }: Props) {
  return (
    <li className="card">
      <ArticlePicture
        {...{ article, isEager }}
        sizes="(min-width: 1024px) 410px, (min-width: 640px) 50vw, 100vw"
        className="aspect-2/1 w-full rounded-t-[3px] sm:aspect-16/9"
      />
      <CardText article={article} className="p-4" titleSize="text-xl" />
    </li>
  );
}

function TipCard({ article, isEager }: Props) {
  return (
    <li className="card flex-row">
      <div className="relative w-24 shrink-0">
        <ArticlePicture {...{ article, isEager }} sizes="240px" className="absolute size-full rounded-l-[3px]" />
      </div>
      <CardText article={article} className="px-4 py-3" titleSize="text-[1.0625rem]" />
    </li>
  );
}

/** Tips alone are set small, so that more of them fit on a screen. */
export function ArticleGrid({ articles, isEager }: { articles: ArticleSummary[]; isEager?: boolean }) {
  const Card = articles.every(({ kind }) => kind === 'tip') ? TipCard : ArticleCard;
  return (
    <ul className="card-grid max-sm:gap-3">
      {articles.map((article, index) => (
        <Card key={article.id} article={article} isEager={isEager && index < 3} />
      ))}
    </ul>
  );
}
