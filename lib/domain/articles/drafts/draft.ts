import { dateText } from '#lib/domain/format';
import { isStale, STALE_AFTER_DAYS, type Provenance } from '#lib/domain/market/provenance';
import type { Selection } from '#lib/domain/market/selection';
import type { MarketHistory, MarketReport, MarketSummary } from '#lib/domain/market/shapes';
import type { Site } from '#lib/domain/site/site';
import type { Article } from '../article';
import { escapeMarkdown } from '../markdown';

/** What a generator writes. It has no status, so nothing here can publish it, and no summary to outlive an edit. */
export type Draft = Pick<Article, 'kind' | 'title' | 'body' | 'tags' | 'listingQuery' | 'isSample' | 'draftedBy'>;

/** The site's own figures, and the place that a draft is about. */
export type Market = {
  site: Site;
  selection: Selection;
  summary: MarketSummary;
  report: MarketReport;
  history: MarketHistory;
};

export const paragraphs = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join('\n\n');

export function sourceLine({ name, date, sampleSize, isSample }: Provenance, today: string) {
  const facts = [escapeMarkdown(name), date ? dateText(date) : 'undated', sampleSize].filter(Boolean).join(' · ');
  const age = isStale(date, today) ? ` Over ${STALE_AFTER_DAYS} days old.` : '';
  return `*${isSample ? 'Sample data. ' : ''}Source: ${facts}.${age}*`;
}

/** The first column is words, and the rest are numbers. */
export function table(headings: string[], rows: string[][]) {
  const rule = headings.map((_, index) => (index === 0 ? '---' : '---:'));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
