import type { Question } from './shapes';

export type Score = { right: number; total: number };
/** `lessons` are the ids of those marked as done, and `score` is from the last time that the quiz was checked. */
export type Progress = { lessons: string[]; score?: Score };

export const NO_PROGRESS: Progress = { lessons: [] };

/** What the browser kept, which may be anything. */
export function readProgress(stored: unknown): Progress {
  const { lessons, score } = Object(stored) as { lessons?: unknown; score?: Partial<Score> | null };
  const { right, total } = score ?? {};
  return {
    lessons: Array.isArray(lessons) ? lessons.filter((id) => typeof id === 'string') : [],
    score: typeof right === 'number' && typeof total === 'number' ? { right, total } : undefined,
  };
}

export const withLesson = (progress: Progress, id: string, isDone: boolean): Progress => ({
  ...progress,
  lessons: [...progress.lessons.filter((other) => other !== id), ...(isDone ? [id] : [])],
});

/** A lesson that has since been removed no longer counts. */
export const lessonsDone = (progress: Progress, lessons: { id: string }[]) =>
  lessons.filter(({ id }) => progress.lessons.includes(id)).length;

/** `chosen` has the index of each choice, by question. */
export const scoreOf = (quiz: Question[], chosen: Record<number, number>): Score => ({
  right: quiz.filter(({ answer }, index) => chosen[index] === answer).length,
  total: quiz.length,
});
