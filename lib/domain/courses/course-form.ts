import * as z from 'zod/mini';
import { Refusal } from '#lib/domain/refusal';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { COURSE_LIMITS as LIMITS } from './course';
import type { Course } from './shapes';

const text = (what: string, most: number, tidy = oneLine) =>
  z.string(`${what} must be text.`).check(tidy, z.maxLength(most, `${what} has at most ${most} characters.`));
const list = <Item extends z.ZodMiniType>(what: string, most: number, item: Item) =>
  z.array(item, `The ${what} could not be read.`).check(z.maxLength(most, `There can be at most ${most} ${what}.`));

const title = text('A title', LIMITS.title);
const POSITION = 'The place in the list is a whole number from 1 to 999.';

export const newCourseSchema = z.object({ title: title.check(z.minLength(1, 'Give the course a title.')) });

export const courseSchema = z.extend(newCourseSchema, {
  summary: text('The summary', LIMITS.summary),
  overview: text('The overview', LIMITS.text, paragraphs),
  position: z.coerce.number(POSITION).check(z.int(POSITION), z.minimum(1, POSITION), z.maximum(999, POSITION)),
  isPublished: z.boolean(),
  lessons: list(
    'lessons',
    LIMITS.lessons,
    z.object({
      id: z.string().check(z.regex(/^[a-z0-9-]{1,40}$/)),
      title,
      body: text('A lesson', LIMITS.text, paragraphs),
    }),
  ),
  quiz: list(
    'questions',
    LIMITS.questions,
    z.object({
      question: text('A question', LIMITS.line),
      choices: list('choices', LIMITS.choices, text('A choice', LIMITS.line)),
      answer: z.int(),
      explanation: text('An explanation', LIMITS.line),
    }),
  ),
});

/** A draft may have gaps. A published course may not, and the refusal names the editor's field for the first one. */
export function requireComplete({ summary, overview, lessons, quiz }: Omit<Course, 'id' | 'title' | 'updatedAt'>) {
  const need = (isThere: unknown, field: string, problem: string) => {
    if (!isThere) throw new Refusal(`${problem} Add that, or save the course unpublished.`, { field });
  };
  need(summary, 'summary', 'The course has no summary.');
  need(overview, 'overview', 'The course has no overview.');
  need(lessons.length, 'lessons', 'The course has no lesson.');
  lessons.forEach(({ title, body }, index) => {
    need(title, `lesson-${index}-title`, `Lesson ${index + 1} has no title.`);
    need(body, `lesson-${index}-body`, `Lesson ${index + 1} has no text.`);
  });
  quiz.forEach(({ question, choices, answer, explanation }, index) => {
    const [field, name] = [`question-${index}`, `Question ${index + 1}`];
    need(question, field, `${name} has no wording.`);
    need(choices.length >= 2, field, `${name} lacks a second choice.`);
    choices.forEach((choice, place) => need(choice, `${field}-choice-${place}`, `${name} has a choice with no text.`));
    need(choices[answer], field, `${name} has no right answer marked.`);
    need(explanation, `${field}-explanation`, `${name} has no explanation.`);
  });
}
