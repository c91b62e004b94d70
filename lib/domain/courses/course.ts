import type { Course, Lesson } from './shapes';

/** What a card needs, without the text. */
export type CourseOutline = Pick<Course, 'id' | 'title' | 'summary' | 'updatedAt'> & {
  lessons: Omit<Lesson, 'body'>[];
  questionCount: number;
  minutes: number;
};

/** Characters of text, and then numbers of parts. */
export const COURSE_LIMITS = {
  title: 120,
  summary: 300,
  line: 600,
  text: 20_000,
  lessons: 20,
  questions: 30,
  choices: 6,
};

const WORDS_A_MINUTE = 200;

export const coursePath = (id: string) => `/courses/${id}`;

export function readingMinutes({ overview, lessons, quiz }: Pick<Course, 'overview' | 'lessons' | 'quiz'>) {
  const texts = [
    overview,
    ...lessons.map(({ body }) => body),
    ...quiz.flatMap(({ question, choices, explanation }) => [question, ...choices, explanation]),
  ];
  return Math.ceil(texts.join(' ').split(/\s+/).length / WORDS_A_MINUTE);
}

export const outlineOf = (course: Course): CourseOutline => ({
  id: course.id,
  title: course.title,
  summary: course.summary,
  updatedAt: course.updatedAt,
  lessons: course.lessons.map(({ id, title }) => ({ id, title })),
  questionCount: course.quiz.length,
  minutes: readingMinutes(course),
});
