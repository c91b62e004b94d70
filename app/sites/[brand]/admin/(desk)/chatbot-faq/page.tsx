import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { QuestionTrial } from '#components/chat/question-trial';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { requireAdmin } from '#lib/server/admin/session';
import { tryMessage } from '#lib/server/chat/answer-message';
import { readAllFaqs, readUnknownQuestions } from '#lib/server/chat/queries';
import { getSiteSettings } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';
import { AnswerList, QuestionList } from './lists';

export const metadata = { title: 'Chatbot FAQ' };

const PATH = '/admin/chatbot-faq';

export default async function ChatbotFaqPage(props: QueryProps) {
  const { database } = await requireAdmin();
  const query = await queryOf(props);
  const text = searchTextOf(query);
  const view = query.get('view') === 'unanswered' ? 'unanswered' : null;
  const [faqs, { rows: questions, ...paging }, trial, settings] = await Promise.all([
    readAllFaqs(database),
    readUnknownQuestions(database, text, await pageNumberOf(props)),
    tryMessage(query.get('try')),
    getSiteSettings(),
  ]);
  const answers = faqs.filter(({ question, answer, phrasings }) =>
    [question, answer, ...phrasings].join('\n').toLowerCase().includes(text.toLowerCase()),
  );
  const tab = (label: string, name: typeof view, count: number) => ({
    label,
    count,
    href: listHref(PATH, query, { view: name, try: null }),
    isCurrent: name === view,
  });

  return (
    <div className="max-w-4xl">
      <PageHeader
        title="Chatbot FAQ"
        actions={
          <Link href={`${PATH}/new`} className="button button-primary">
            <Icon name="plus" /> Add an answer
          </Link>
        }
      >
        What the chatbot says, and what it was asked and could not answer.{' '}
        {!settings.chatbot_enabled && <b className="text-brick">The chatbot is switched off in Settings.</b>}
      </PageHeader>
      <QuestionTrial trial={trial} />
      <Tabs
        label="Lists"
        tabs={[tab('Answers', null, answers.length), tab('Unanswered', 'unanswered', paging.total)]}
      />
      <ListSearch path={PATH} label="Search questions and answers" text={text} keep={{ view }} />
      {(view ? paging.total : answers.length) === 0 && (
        <Notice
          as="h2"
          icon="chat"
          title={text ? 'Nothing matches' : view ? 'No question is waiting' : 'No answers yet'}
        />
      )}
      {view ? <QuestionList rows={questions} /> : <AnswerList rows={answers} />}
      {view && <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(PATH, query, { page })} />}
    </div>
  );
}
