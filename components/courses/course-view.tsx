import { Markdown } from '#components/articles/markdown';
import { outlineOf } from '#lib/domain/courses/course';
import type { Course } from '#lib/domain/courses/shapes';
import { CourseContents, LessonDone } from './progress';
import { Quiz } from './quiz';

const SECTION = 'mt-10 border-t pt-8';

/** The whole course on one page, under its heading. */
export function CourseView({ course }: { course: Course }) {
  const { id, overview, lessons, quiz } = course;
  return (
    <div className="grid grid-cols-1 items-start gap-x-16 gap-y-8 border-t pt-6 lg:grid-cols-[19rem_minmax(0,42rem)] lg:pt-10">
      <div className="lg:sticky lg:top-28 lg:max-h-[calc(100dvh-8rem)] lg:overflow-y-auto">
        <CourseContents course={outlineOf(course)} />
      </div>
      <div>
        <section>
          <h2 className="title-section mb-4">About this course</h2>
          <Markdown topLevel={3} idPrefix="overview-">
            {overview}
          </Markdown>
        </section>
        {lessons.map((lesson, index) => (
          <section key={lesson.id} id={`lesson-${lesson.id}`} className={SECTION}>
            <p className="eyebrow">
              Lesson {index + 1} of {lessons.length}
            </p>
            <h2 className="title-section mt-1 mb-4">{lesson.title}</h2>
            <Markdown topLevel={3} idPrefix={`in-${lesson.id}-`}>
              {lesson.body}
            </Markdown>
            <LessonDone courseId={id} lessonId={lesson.id} number={index + 1} />
          </section>
        ))}
        {quiz.length > 0 && (
          <section id="quiz" className={SECTION}>
            <p className="eyebrow">Quiz</p>
            <h2 className="title-section mt-1">Check yourself</h2>
            <Quiz courseId={id} quiz={quiz} />
          </section>
        )}
      </div>
    </div>
  );
}
