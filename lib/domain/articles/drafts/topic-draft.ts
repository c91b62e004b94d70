import { Refusal } from '#lib/domain/refusal';
import type { Kind } from '../article';
import { shortened, storableText } from '../article-form';
import { cleanUp } from '../clean-up';
import { MAX_BODY_LENGTH, MAX_TITLE_LENGTH } from '../limits';
import { escapeMarkdown } from '../markdown';
import type { ModelAnswer, ModelPrompt } from '../model-answer';
import { oneLine } from '../tags';
import { paragraphs, type Draft } from './draft';

const SHAPES = {
  article: 'an article of 700 to 1,000 words, in sections under ## headings',
  tip: 'one practical tip of 150 to 250 words',
};

export const topicPrompt = (kind: Kind, topic: string, today: string): ModelPrompt => ({
  instructions: [
    `Write ${SHAPES[kind]}, for people looking for an office, studio or loft to rent in New York City. Today is ${today}.`,
    'Answer in Markdown alone, with no HTML or pictures. The first line is the title, after "# ".',
    'Use plain words. Give a figure only with its source and date, and leave out what you cannot support.',
    'Invent no statistics, quotations, people or listings. If you search the web, cite results by number, as in [1].',
  ].join(' '),
  input: topic,
  maySearch: true,
});

function sourceList(sources: ModelAnswer['sources']) {
  const pages = sources.filter(({ url }) => /^https?:\/\/[^\s<>]+$/.test(url));
  const lines = pages.map(({ number, title, url }) => `- [${number}] [${escapeMarkdown(title)}](<${url}>)`);
  return lines.length > 0 && paragraphs('## Sources', lines.join('\n'));
}

export function topicDraft(kind: Kind, topic: string, { text, sources }: ModelAnswer): Draft {
  // A reasoning model puts its notes first.
  const answer = storableText(text)
    .replace(/^\s*<think>[^]*?<\/think>/, '')
    .replace(/\[web:(\d+)\]/g, '[$1]');
  if (answer.length > MAX_BODY_LENGTH) throw new Refusal('The model’s answer is too long for an article.');
  const heading = oneLine(/^\s*(?:```\w*\s+)?#{1,2} (.+)/.exec(answer)?.[1] ?? topic).replaceAll('*', '');
  const list = sourceList(sources);
  const unwrapped = answer.trim().replace(/^```(?:markdown|md)?\n([^]*)\n```$/, '$1');
  const { body } = cleanUp({ title: heading, body: storableText(paragraphs(unwrapped, list)) });
  return {
    kind,
    title: shortened(heading, MAX_TITLE_LENGTH),
    body,
    tags: [],
    listingQuery: null,
    isSample: false,
    draftedBy: 'model',
  };
}
