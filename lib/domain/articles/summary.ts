import { shortened } from './article-form';
import { cleanUp } from './clean-up';
import { firstParagraph } from './markdown';
import { oneLine } from './tags';

const AUTOMATIC_LENGTH = 200;
/** As much of the text as `private.article_cards` gives. */
const OPENING = /^.{0,3000}/su;

/** The summary of an article that has none of its own. It is never stored, so it follows every edit of the text. */
export function summaryFrom(body: string) {
  const opening = cleanUp({ title: '', body: OPENING.exec(body)![0] }).body;
  return shortened(oneLine(firstParagraph(opening).replace(/ ?\[\d+\]/g, '')), AUTOMATIC_LENGTH);
}
