import type { ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { coursePath, type CourseOutline } from '#lib/domain/courses/course';
import { plural } from '#lib/domain/format';

/** An item of a `card-grid` list. `children` take the place of its last line. */
export function CourseCard({ course, children }: { course: CourseOutline; children?: ReactNode }) {
  return (
    <li className="card p-5">
      <p className="eyebrow">
        Free · {plural(course.lessons.length, 'lesson')} · {course.minutes} min
      </p>
      <h3 className="title-group mt-2">
        <Link href={coursePath(course.id)} className="card-link">
          {course.title}
        </Link>
      </h3>
      <p className="mt-2 text-[0.9375rem] text-muted">{course.summary}</p>
      <ol className="my-4 divide-y border-y text-sm">
        {course.lessons.map(({ id, title }, index) => (
          <li key={id} className="flex gap-3 py-2">
            <span className="font-bold text-accent">{index + 1}</span>
            <span className="min-w-0">{title}</span>
          </li>
        ))}
      </ol>
      <div className="mt-auto text-sm font-semibold">
        {children ?? (
          <p className="flex items-center gap-1.5">
            Start the course <Icon name="arrow-right" />
          </p>
        )}
      </div>
    </li>
  );
}
