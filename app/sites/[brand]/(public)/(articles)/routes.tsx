import { notFound } from 'next/navigation';
import { ArticleListView } from '#components/articles/article-list-view';
import { ArticleView } from '#components/articles/article-view';
import { KINDS, type Kind } from '#lib/domain/articles/article';
import { tagIn } from '#lib/domain/articles/tags';
import { articleMetadata, metadataWithFeed } from '#lib/seo/articles';
import { getArticlePage, getArticles, getRelatedSpaces } from '#lib/server/articles/queries';
import { findArticles } from '#lib/server/articles/read-articles';
import { getSite } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type BrandProps, type QueryProps, type SlugProps } from '../../page-props';

export const listMetadata =
  (kind: Kind, isIndexed: boolean) =>
  async ({ params }: BrandProps) =>
    metadataWithFeed(await getSite((await params).brand), { ...KINDS[kind], isIndexed });

export const listPage = (kind: Kind) =>
  async function ListPage({ params }: BrandProps) {
    const [site, list] = await Promise.all([getSite((await params).brand), getArticles(kind)]);
    return <ArticleListView {...{ site, kind, list }} />;
  };

/** The list's uncached twin, for a tag or a later page. */
export const filteredListPage = (kind: Kind) =>
  async function FilteredListPage(props: BrandProps & QueryProps) {
    const [tag, page] = [tagIn(await queryOf(props)), await pageNumberOf(props)];
    const [site, list] = await Promise.all([getSite((await props.params).brand), findArticles(kind, page, tag)]);
    return <ArticleListView {...{ site, kind, list, tag, page }} />;
  };

async function readArticle({ params }: SlugProps) {
  const { brand, slug } = await params;
  const [site, page] = await Promise.all([getSite(brand), getArticlePage(slug)]);
  return page ? { site, ...page } : notFound();
}

export async function articlePageMetadata(props: SlugProps) {
  const { site, article } = await readArticle(props);
  return articleMetadata(site, article);
}

export async function ArticlePage(props: SlugProps) {
  const page = await readArticle(props);
  return <ArticleView {...page} spaces={await getRelatedSpaces(page.article.listingQuery)} />;
}
