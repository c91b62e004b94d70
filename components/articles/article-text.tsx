import { Tag } from '#components/ui/tag';
import { changedAt, dayText, KINDS, readingTime, type Article } from '#lib/domain/articles/article';
import { renderMarkdown } from '#lib/domain/articles/markdown';
import { ArticlePicture } from './article-picture';
import { Contents } from './contents';
import { Markdown } from './markdown';
import { TagLinks } from './tag-links';

function Byline({ article, brand }: { article: Article; brand: string }) {
  const { publishedAt } = article;
  const changed = changedAt(article);
  return (
    <p className="mt-5 border-t pt-3 text-sm text-muted">
      By <strong className="font-semibold text-ink">{brand}</strong>
      {publishedAt && <time dateTime={publishedAt}> · {dayText(publishedAt)}</time>}
      {publishedAt && dayText(changed) !== dayText(publishedAt) && (
        <time dateTime={changed}> · Updated {dayText(changed)}</time>
      )}{' '}
      · {readingTime(article)}
    </p>
  );
}

type Props = { article: Article; brand: string; /** A preview has a heading of its own above it. */ as?: 'h1' | 'h2' };

/** The article itself, as readers and the admin's preview both show it. */
export function ArticleText({ article, brand, as: Title = 'h1' }: Props) {
  const { kind, title, summary, body, tags, thumbnail, thumbnailAlt, isSample } = article;
  return (
    <article className="@container">
      <header className="grid grid-cols-1 items-center gap-x-14 gap-y-5 @4xl:grid-cols-[7fr_5fr]">
        <div>
          <p className="eyebrow text-accent">{KINDS[kind].label}</p>
          <Title className="title-display mt-2 sm:text-[2.75rem] @6xl:text-[3.25rem]">{title}</Title>
          {!article.isSummaryAutomatic && (
            <p className="mt-4 max-w-2xl text-lg leading-snug text-muted sm:text-xl">{summary}</p>
          )}
          <Byline {...{ article, brand }} />
        </div>
        <ArticlePicture
          article={article}
          alt={thumbnail ? thumbnailAlt : ''}
          sizes="(min-width: 1024px) 500px, 100vw"
          isEager
          className="aspect-2/1 w-full rounded-md @4xl:aspect-3/2"
        />
      </header>

      <div className="mt-5 grid grid-cols-1 gap-x-14 gap-y-6 lg:mt-12 lg:grid-cols-[7fr_5fr]">
        <div className="empty:hidden lg:order-last lg:max-w-sm">
          <Contents headings={renderMarkdown(body).headings} />
        </div>
        <div className="grid max-w-[42rem] min-w-0 grid-cols-1 content-start gap-6">
          {isSample && (
            <p className="rounded-md border bg-sunken px-4 py-3 text-[0.9375rem]">
              <Tag>SAMPLE DATA</Tag> The figures here were computed from made-up listings. They are not the market’s.
            </p>
          )}
          <Markdown>{body}</Markdown>
          <TagLinks kind={kind} tags={tags} />
        </div>
      </div>
    </article>
  );
}
