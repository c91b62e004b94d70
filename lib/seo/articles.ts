import type { Metadata } from 'next';
import {
  articlePath,
  changedAt,
  CORNER_PATH,
  FEED_PATH,
  KINDS,
  type ArticleSummary,
  type Kind,
} from '#lib/domain/articles/article';
import { pictureOf } from '#lib/domain/articles/picture';
import { photoUrl } from '#lib/domain/photos/sizes';
import type { Site } from '#lib/domain/site/site';
import { itemList, type Crumb, type StructuredData } from './json-ld';
import { pageMetadata } from './metadata';

export const CORNER_PAGE = {
  title: 'Creative Corner: Guides, Tips, Courses and Artists',
  description:
    'Learn how renting a workspace in New York works, meet the artists who work here, and hear when the right space comes up.',
  path: CORNER_PATH,
};

export const CORNER_CRUMB: Crumb = { name: 'Creative Corner', path: CORNER_PATH };
export const kindCrumbs = (kind: Kind): Crumb[] => [CORNER_CRUMB, { name: KINDS[kind].name, path: KINDS[kind].path }];

/** Lets a feed reader find the feed from the page's address. */
export function metadataWithFeed(site: Site, page: Parameters<typeof pageMetadata>[1]): Metadata {
  const metadata = pageMetadata(site, page);
  const types = { 'application/rss+xml': [{ url: site.url + FEED_PATH, title: site.name }] };
  return { ...metadata, alternates: { ...metadata.alternates, types } };
}

const descriptionOf = ({ isSample, summary }: ArticleSummary) => (isSample ? `Sample data. ${summary}` : summary);

export function articleMetadata(site: Site, article: ArticleSummary): Metadata {
  const metadata = metadataWithFeed(site, {
    title: article.title,
    description: descriptionOf(article),
    path: articlePath(article),
    // Sharing cards do not show SVG, so a drawing is left out.
    image: article.thumbnail ? photoUrl(article.thumbnail, 1600) : undefined,
  });
  const times = { publishedTime: article.publishedAt ?? undefined, modifiedTime: changedAt(article) };
  return { ...metadata, openGraph: { ...metadata.openGraph, type: 'article', ...times, tags: article.tags } };
}

export function articleData(site: Site, article: ArticleSummary): StructuredData {
  const url = site.url + articlePath(article);
  const brand = { '@type': 'Organization', name: site.name, url: site.url } as const;
  return {
    '@type': 'Article',
    headline: article.title,
    description: descriptionOf(article),
    url,
    mainEntityOfPage: url,
    image: site.url + photoUrl(pictureOf(article), 1600),
    datePublished: article.publishedAt ?? undefined,
    dateModified: changedAt(article),
    author: brand,
    publisher: brand,
    articleSection: KINDS[article.kind].name,
    keywords: article.tags.join(', ') || undefined,
    wordCount: article.wordCount,
    inLanguage: 'en-US',
  };
}

export const articleList = (site: Site, name: string, articles: ArticleSummary[]) =>
  itemList(
    site,
    name,
    articles.map((article) => ({ name: article.title, path: articlePath(article) })),
  );
