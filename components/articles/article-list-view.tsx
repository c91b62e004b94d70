import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { ARTICLES_PER_PAGE, FEED_PATH, KINDS, type ArticleList, type Kind } from '#lib/domain/articles/article';
import { plural } from '#lib/domain/format';
import type { Site } from '#lib/domain/site/site';
import { articleList, kindCrumbs } from '#lib/seo/articles';
import { ArticleGrid } from './article-card';
import { TagFilter, tagUrl } from './tag-links';

type Props = { site: Site; kind: Kind; list: ArticleList; tag?: string; page?: number };

function NoArticles({ kind, isNarrowed }: { kind: Kind; isNarrowed: boolean }) {
  const way = (
    <Link href={isNarrowed ? KINDS[kind].path : '/'} className="button button-ink">
      {isNarrowed ? `See all ${kind}s` : 'Search spaces'}
    </Link>
  );
  return (
    <Notice icon="notepad" title={isNarrowed ? `There are no ${kind}s here` : `No ${kind}s yet`} actions={way}>
      {isNarrowed ? 'The topic may have been renamed.' : 'Nothing has been published.'}
    </Notice>
  );
}

export function ArticleListView({ site, kind, list: { total, articles, tags }, tag, page = 1 }: Props) {
  const { name, description } = KINDS[kind];
  const other = KINDS[kind === 'article' ? 'tip' : 'article'];
  return (
    <div className="page">
      <JsonLd data={articleList(site, name, articles)} />
      <Breadcrumbs site={site} crumbs={kindCrumbs(kind)} />
      <PlaceHeader title={name} lede={description}>
        <Link href={other.path} className="link py-1">
          {other.name}
        </Link>
        <a href={FEED_PATH} className="link py-1">
          RSS feed
        </a>
      </PlaceHeader>
      <TagFilter kind={kind} tags={tags} chosen={tag} />
      <section className="mt-6">
        <h2 className="title-group mb-4">
          {plural(total, kind)} {tag && `on “${tag}”`}
        </h2>
        {articles.length === 0 ? (
          <NoArticles kind={kind} isNarrowed={Boolean(tag)} />
        ) : (
          <ArticleGrid articles={articles} isEager />
        )}
        <Pagination
          label="Pages"
          {...{ page, total, pageSize: ARTICLES_PER_PAGE }}
          hrefOf={(number) => tagUrl(kind, tag, number)}
        />
      </section>
    </div>
  );
}
