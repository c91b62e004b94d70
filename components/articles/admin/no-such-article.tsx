import { Link } from '#components/ui/link';
import { ARTICLES_ADMIN, GENERATORS } from '#lib/domain/articles/admin-paths';
import type { ArticleSummary } from '#lib/domain/articles/article';
import { isSlug } from '#lib/domain/articles/slug';
import { ArticleTable } from './article-table';
import { ToolHeader } from './tool-header';

type Props = { slug: string; recent: ArticleSummary[]; hrefOf(article: ArticleSummary): string };

/** For a tool that was opened on an address that no article has. */
export function NoSuchArticle({ slug, recent, hrefOf }: Props) {
  return (
    <>
      <ToolHeader title="No article has this address">
        {isSlug(slug) ? `Nothing is saved as “${slug}”. You can write it now, or` : 'You can write one, or'} start from
        a market report.
      </ToolHeader>
      <div className="flex flex-wrap gap-2">
        <Link href={`${ARTICLES_ADMIN}/new${isSlug(slug) ? `?slug=${slug}` : ''}`} className="button button-primary">
          Write this article
        </Link>
        <Link href={GENERATORS.article} className="button">
          Draft a market report
        </Link>
      </div>
      {recent.length > 0 && <h2 className="title-group mt-8 mb-3">Or choose one that exists</h2>}
      <ArticleTable articles={recent} hrefOf={hrefOf} />
    </>
  );
}
