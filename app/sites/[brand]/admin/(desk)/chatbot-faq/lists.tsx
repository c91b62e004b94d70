import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import type { StoredFaq } from '#lib/domain/chat/faq-form';
import type { UnknownQuestion } from '#lib/domain/chat/shapes';
import { plural } from '#lib/domain/format';
import { dismissQuestionsAction, switchFaqAction } from './actions';

const ANSWER_COLUMNS: Column<StoredFaq>[] = [
  {
    heading: 'Question and answer',
    cell: ({ id, question, answer, is_active }) => (
      <div className="wrap-anywhere">
        <Link href={`/admin/chatbot-faq/${id}`} className="link mr-1 font-semibold">
          {question}
        </Link>{' '}
        {!is_active && <Tag>OFF</Tag>}
        <p className="line-clamp-2 text-muted">{answer}</p>
      </div>
    ),
  },
  {
    heading: 'Switch',
    isNumber: true,
    cell: ({ id, version, question, is_active }) => (
      <ActionButton action={switchFaqAction} fields={{ id, version }}>
        Switch {is_active ? 'off' : 'on'}
        <span className="sr-only"> {question}</span>
      </ActionButton>
    ),
  },
];

const QUESTION_COLUMNS: Column<UnknownQuestion>[] = [
  {
    heading: 'Question',
    cell: ({ question, times, askedAt }) => (
      <>
        <p className="font-semibold wrap-anywhere">{question}</p>
        <p className="text-muted">
          Asked {plural(times, 'time')}, last on <Moment at={askedAt} />
        </p>
      </>
    ),
  },
  {
    heading: 'Actions',
    isNumber: true,
    cell: ({ id, question }) => (
      <div className="flex justify-end gap-2 max-sm:flex-col">
        <Link href={`/admin/chatbot-faq/new?asked=${id}`} className="button button-small">
          Answer<span className="sr-only"> {question}</span>
        </Link>
        <ActionButton action={dismissQuestionsAction} fields={{ ids: id }}>
          Dismiss<span className="sr-only"> {question}</span>
        </ActionButton>
      </div>
    ),
  },
];

export const AnswerList = ({ rows }: { rows: StoredFaq[] }) => (
  <AdminTable label="Answers" rows={rows} columns={ANSWER_COLUMNS} keyOf={({ id }) => id} />
);

export const QuestionList = ({ rows }: { rows: UnknownQuestion[] }) => (
  <div className="grid grid-cols-1 gap-3">
    <AdminTable label="Unanswered questions" rows={rows} columns={QUESTION_COLUMNS} keyOf={({ id }) => id} />
    {rows.length > 1 && (
      <ActionButton
        action={dismissQuestionsAction}
        fields={{ ids: rows.map(({ id }) => id).join(' ') }}
        confirm={`Delete these ${rows.length} questions?`}
      >
        Dismiss these {rows.length}
      </ActionButton>
    )}
  </div>
);
