import type { Kind } from '#lib/domain/articles/article';
import { cached } from '#lib/server/site/cache';
import {
  findArticles,
  readArticlePage,
  readArticleSitemapEntries,
  readFeedArticles,
  readRelatedSpaces,
} from './read-articles';

export const getArticles = cached('articles', 'articles', (kind: Kind) => findArticles(kind));
export const getArticlePage = cached('article-page', 'articles', readArticlePage);
export const getFeedArticles = cached('article-feed', 'articles', readFeedArticles);
export const getArticleSitemapEntries = cached('article-sitemap', 'articles', readArticleSitemapEntries);
export const getRelatedSpaces = cached('related-spaces', 'listings', readRelatedSpaces);
