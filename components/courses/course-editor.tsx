'use client';

import { useState } from 'react';
import { Form } from '#components/forms/form';
import { Kept } from '#components/forms/kept';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea, TextField } from '#components/ui/field';
import { COURSE_LIMITS as LIMITS } from '#lib/domain/courses/course';
import type { EditableCourse } from '#lib/domain/courses/shapes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { PartList } from './part-list';
import { NO_ANSWER, QuestionFields } from './question-fields';

// Nothing but the title is required, since a draft may have gaps.
const LONG_TEXT = { rows: 10, maxLength: LIMITS.text, required: false };

export function CourseEditor({ course, save }: { course: EditableCourse; save: FormAction }) {
  const [lessons, setLessons] = useState(course.lessons);
  const [quiz, setQuiz] = useState(() => course.quiz.map((item, index) => ({ ...item, id: String(index) })));
  return (
    <Form
      action={save}
      fields={{ id: course.id, version: course.version }}
      report="floating"
      className="grid max-w-3xl grid-cols-1 gap-4"
    >
      <input type="hidden" name="parts" value={JSON.stringify({ lessons, quiz })} />
      <Kept name="lessons" label="Lessons" value={lessons} onRestore={setLessons} />
      <Kept name="quiz" label="Quiz" value={quiz} onRestore={setQuiz} />
      <div className="grid gap-4 sm:grid-cols-[1fr_9rem]">
        <TextField label="Title" name="title" maxLength={LIMITS.title} defaultValue={course.title} />
        <TextField
          label="Place in the list"
          name="position"
          type="number"
          min={1}
          max={999}
          defaultValue={course.position}
        />
      </div>
      <TextArea
        label="Summary"
        name="summary"
        rows={2}
        required={false}
        maxLength={LIMITS.summary}
        defaultValue={course.summary}
      />
      <TextArea label="Overview" name="overview" {...LONG_TEXT} defaultValue={course.overview} />
      <p className="-mt-2 text-sm text-muted">
        In the overview and the lessons, write **bold**, [a link](/space-calculator), and “- ” before each item of a
        list. Leave an empty line between paragraphs.
      </p>

      <PartList
        heading="Lessons"
        noun="lesson"
        parts={lessons}
        most={LIMITS.lessons}
        blank={{ title: '', body: '' }}
        onChange={setLessons}
      >
        {({ title, body }, index, change) => (
          <>
            <TextField
              label="Lesson title"
              name={`lesson-${index}-title`}
              required={false}
              maxLength={LIMITS.title}
              value={title}
              onChange={({ target }) => change({ title: target.value })}
            />
            <TextArea
              label="Text"
              name={`lesson-${index}-body`}
              {...LONG_TEXT}
              value={body}
              onChange={({ target }) => change({ body: target.value })}
            />
          </>
        )}
      </PartList>

      <PartList
        heading="Quiz"
        noun="question"
        parts={quiz}
        most={LIMITS.questions}
        blank={{ question: '', choices: ['', '', ''], answer: NO_ANSWER, explanation: '' }}
        onChange={setQuiz}
      >
        {(item, index, change) => <QuestionFields name={`question-${index}`} {...{ item, change }} />}
      </PartList>

      <div className="sticky bottom-0 flex items-center justify-between gap-4 border-t bg-paper py-3">
        <Checkbox name="isPublished" defaultChecked={course.isPublished}>
          Published
        </Checkbox>
        <button className="button button-primary">Save course</button>
      </div>
    </Form>
  );
}
