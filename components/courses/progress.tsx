'use client';

import clsx from 'clsx';
import { Icon } from '#components/ui/icon';
import { useCourseProgress } from '#lib/browser/course-progress';
import type { CourseOutline } from '#lib/domain/courses/course';
import { lessonsDone, NO_PROGRESS, withLesson } from '#lib/domain/courses/progress';

type Props = { course: CourseOutline };

export function ProgressBar({ course: { id, lessons } }: Props) {
  const [progress] = useCourseProgress(id);
  const done = lessonsDone(progress, lessons);
  return (
    <div className="text-sm font-semibold">
      <p className="flex justify-between gap-3">
        <span>
          {done} of {lessons.length} done
        </span>
        {progress.score && (
          <span>
            Quiz: {progress.score.right} of {progress.score.total}
          </span>
        )}
      </p>
      <div aria-hidden className="mt-1.5 flex gap-1">
        {lessons.map(({ id }) => (
          <span key={id} className={clsx('h-1.5 flex-1', progress.lessons.includes(id) ? 'bg-good' : 'bg-rule')} />
        ))}
      </div>
    </div>
  );
}

export function CourseContents({ course }: Props) {
  const [progress, keep] = useCourseProgress(course.id);
  const hasStarted = progress.lessons.length > 0 || progress.score !== undefined;
  const next = course.lessons.find(({ id }) => !progress.lessons.includes(id));
  const steps = [
    ...course.lessons.map(({ id, title }, index) => ({
      href: `#lesson-${id}`,
      title,
      mark: String(index + 1),
      isDone: progress.lessons.includes(id),
    })),
    ...(course.questionCount > 0
      ? [{ href: '#quiz', title: 'Check yourself', mark: '?', isDone: !!progress.score }]
      : []),
  ];
  return (
    <nav aria-label="Lessons" className="rounded-md border bg-surface p-4">
      <ProgressBar course={course} />
      <ol className="my-3">
        {steps.map(({ href, title, mark, isDone }) => (
          <li key={href}>
            <a href={href} className="flex items-start gap-3 py-2 text-[0.9375rem] font-medium hover:text-accent">
              <span
                aria-hidden
                className={clsx('bullet size-6 px-0', isDone ? 'bg-good text-paper' : 'border border-edge')}
              >
                {isDone ? <Icon name="check" /> : mark}
              </span>
              <span className="min-w-0">
                {title} {isDone && <span className="sr-only">(done)</span>}
              </span>
            </a>
          </li>
        ))}
      </ol>
      {next && (
        <a href={`#lesson-${next.id}`} className="button button-primary w-full">
          {hasStarted ? 'Continue' : 'Start the course'} <Icon name="arrow-right" />
        </a>
      )}
      <p className="mt-3 text-xs text-muted">
        Your progress is kept in this browser only.{' '}
        {hasStarted && (
          <button type="button" className="link py-1" onClick={() => keep(NO_PROGRESS)}>
            Start over
          </button>
        )}
      </p>
    </nav>
  );
}

export function LessonDone({ courseId, lessonId, number }: { courseId: string; lessonId: string; number: number }) {
  const [progress, keep] = useCourseProgress(courseId);
  return (
    <label className="button mt-6 cursor-pointer gap-2.5 has-checked:border-good noscript:hidden">
      <input
        type="checkbox"
        className="checkbox accent-good"
        checked={progress.lessons.includes(lessonId)}
        onChange={({ target }) => keep(withLesson(progress, lessonId, target.checked))}
      />
      I have finished lesson {number}
    </label>
  );
}
