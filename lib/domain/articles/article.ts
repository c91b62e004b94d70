import { newYorkDate } from '#lib/domain/calendar';
import { dateText } from '#lib/domain/format';
import type { Photo } from '#lib/domain/photos/shapes';
import type { TagCount } from './shapes';

export const ARTICLES_PER_PAGE = 12;
export const CORNER_PATH = '/creative-corner';
export const FEED_PATH = '/blog/feed.xml';
const WORDS_A_MINUTE = 220;

export const KINDS = {
  article: {
    path: '/blog',
    label: 'Article',
    name: 'Articles',
    title: 'Guides to Leasing Office and Studio Space in New York',
    description:
      'What the terms in a New York lease mean, what a space really costs, and what to ask before you sign for it.',
  },
  tip: {
    path: '/smart-tips',
    label: 'Smart tip',
    name: 'Smart Tips',
    title: 'Smart Tips for New York Office and Studio Tenants',
    description: 'Short, practical advice for touring, comparing and negotiating an office or studio in New York.',
  },
} as const;
export type Kind = keyof typeof KINDS;

/** An article or a tip, without its text. */
export type ArticleSummary = {
  id: string;
  kind: Kind;
  slug: string;
  title: string;
  summary: string;
  /** The summary is the text's opening. */
  isSummaryAutomatic: boolean;
  tags: string[];
  status: 'draft' | 'published';
  publishedAt: string | null;
  revisedAt: string | null;
  updatedAt: string;
  listingQuery: string | null;
  thumbnail: Photo | null;
  thumbnailAlt: string;
  drawingSeed: number;
  draftedBy: 'figures' | 'model' | null;
  isSample: boolean;
  wordCount: number;
  version: number;
};
export type Article = ArticleSummary & { body: string };

export type ArticleList = { total: number; articles: ArticleSummary[]; tags: TagCount[] };

export const articlePath = ({ kind, slug }: Pick<Article, 'kind' | 'slug'>) => `${KINDS[kind].path}/${slug}`;

export const STATE_LABELS = { draft: 'Draft', scheduled: 'Scheduled', published: 'Published' } as const;
export type State = keyof typeof STATE_LABELS;

export function stateOf({ status, publishedAt }: Pick<Article, 'status' | 'publishedAt'>, now: Date): State {
  return status === 'published' && publishedAt && new Date(publishedAt) > now ? 'scheduled' : status;
}

/** A revision from before a later publication date does not count. */
export function changedAt({ publishedAt, revisedAt }: Pick<Article, 'publishedAt' | 'revisedAt'>) {
  return new Date(Math.max(Date.parse(publishedAt ?? '') || 0, Date.parse(revisedAt ?? '') || 0)).toISOString();
}

export const dayText = (moment: string) => dateText(newYorkDate(new Date(moment)));

export const readingTime = ({ wordCount }: Pick<Article, 'wordCount'>) =>
  `${Math.max(1, Math.round(wordCount / WORDS_A_MINUTE))} min read`;
