import { Feed } from 'feed';
import type { Site } from '#lib/domain/site/site';
import { articlePath, changedAt, FEED_PATH, KINDS, type Article } from './article';
import { escapeHtml, renderMarkdown } from './markdown';

export const FEED_LENGTH = 30;
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** RSS 2.0, with each article's whole text. */
export function articleFeed({ name, url }: Pick<Site, 'name' | 'url'>, articles: Article[]) {
  const lastChange = articles.map(changedAt).sort().at(-1);
  const feed = new Feed({
    title: `${name}: articles and tips`,
    description: KINDS.article.description,
    link: url + KINDS.article.path,
    feed: url + FEED_PATH,
    language: 'en-US',
    generator: false,
    updated: lastChange ? new Date(lastChange) : undefined,
  });
  for (const article of articles) {
    feed.addItem({
      title: article.title,
      // The id, so that a changed slug does not show readers the article twice.
      guid: `urn:uuid:${article.id}`,
      link: url + articlePath(article),
      date: new Date(article.publishedAt ?? article.updatedAt),
      // Readers take a description for HTML.
      description: escapeHtml(`${article.isSample ? 'Sample data. ' : ''}${article.summary}`),
      content: renderMarkdown(article.body, { origin: url }).html,
      category: article.tags.map((tag) => ({ name: tag })),
      // The library would write the title as CDATA, which a second ']]>' in it ends.
      extensions: [{ name: 'title', objects: { _text: article.title } }],
    });
  }
  return feed.rss2().replace(NOT_IN_XML, '');
}
