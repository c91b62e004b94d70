import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import type { Kind } from '#lib/domain/articles/article';
import { line } from '#lib/domain/articles/article-form';
import type { Draft } from '#lib/domain/articles/drafts/draft';
import { figureTip, readAngle } from '#lib/domain/articles/drafts/figure-tips';
import { marketReport } from '#lib/domain/articles/drafts/market-report';
import { topicDraft, topicPrompt } from '#lib/domain/articles/drafts/topic-draft';
import { MAX_TOPIC_LENGTH } from '#lib/domain/articles/limits';
import { kindSchema } from '#lib/domain/articles/shapes';
import { readSelection } from '#lib/domain/market/selection';
import { parseInput } from '#lib/domain/parse-input';
import { askModel, modelStatus } from '#lib/gateways/model';
import type { Admin } from '#lib/server/admin/current-admin';
import { countRequest } from '#lib/server/http/visitor';
import { getMarketHistory, getMarketReport, getMarketSummary } from '#lib/server/market/queries';
import { getSite } from '#lib/server/site/queries';
import { createArticle } from './save-article';

// Each costs money.
const MODEL_DRAFTS_PER_HOUR = 30;

const topicSchema = z.object({
  kind: kindSchema,
  topic: line('The topic', MAX_TOPIC_LENGTH).refine(Boolean, 'Say what it should be about.'),
});

/** For a page: the model's name, or why none can be asked. */
export function modelChoice() {
  const { name, reason } = modelStatus();
  return { name, reason };
}

/** `choices` has the place and, for a tip, the angle. */
export async function draftFromFigures(brand: string, kind: Kind, choices: URLSearchParams) {
  const selection = readSelection(new URLSearchParams({ place: choices.get('place') ?? '' }));
  const [site, summary, report, history] = await Promise.all([
    getSite(brand),
    getMarketSummary(),
    getMarketReport(),
    getMarketHistory(selection.place, null),
  ]);
  const market = { site, selection, summary, report, history };
  return kind === 'article' ? marketReport(market) : figureTip(market, readAngle(choices.get('angle')));
}

export const saveDraft = (admin: Admin, { listingQuery, isSample, draftedBy, ...text }: Draft) =>
  createArticle(admin, { ...text, listing_query: listingQuery, is_sample: isSample, drafted_by: draftedBy });

export async function draftFromTopic(admin: Admin, form: unknown) {
  const { kind, topic } = parseInput(topicSchema, form);
  await countRequest('model-draft', admin.id, MODEL_DRAFTS_PER_HOUR, 60);
  const answer = await askModel(topicPrompt(kind, topic, newYorkDate(new Date())));
  return { article: await saveDraft(admin, topicDraft(kind, topic, answer)), isCutShort: answer.isCutShort };
}
