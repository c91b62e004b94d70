import { ListingGrid } from '#components/listings/listing-card';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { articlePath, KINDS, type Article, type ArticleSummary } from '#lib/domain/articles/article';
import { count } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { chipsOf } from '#lib/domain/search/chips';
import type { ListingPage } from '#lib/domain/search/results';
import { searchUrl } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { articleData, kindCrumbs } from '#lib/seo/articles';
import { ArticleGrid } from './article-card';
import { ArticleText } from './article-text';
import { LinkedSection } from './linked-section';

type Props = { site: Site; article: Article; related: ArticleSummary[]; spaces: ListingPage & { filters: Filters } };

export function ArticleView({ site, article, related, spaces: { filters, total, listings } }: Props) {
  const { kind, title } = article;
  const search = chipsOf(filters).map(({ label }) => label);
  return (
    <div className="page">
      <JsonLd data={articleData(site, article)} />
      <Breadcrumbs site={site} crumbs={[...kindCrumbs(kind), { name: title, path: articlePath(article) }]} />
      <ArticleText article={article} brand={site.name} />
      {total > 0 && (
        <LinkedSection
          title="Spaces to see"
          note={search.join(' · ')}
          more={{
            href: `${searchUrl(filters)}#properties`,
            label: total > 1 ? `See all ${count(total)}` : 'See in search',
          }}
        >
          <ListingGrid listings={listings} site={site} />
        </LinkedSection>
      )}
      {related.length > 0 && (
        <LinkedSection title="Read next" more={{ href: KINDS[kind].path, label: `All ${kind}s` }}>
          <ArticleGrid articles={related} />
        </LinkedSection>
      )}
    </div>
  );
}
