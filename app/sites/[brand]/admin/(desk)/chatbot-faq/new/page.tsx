import { ActionForm } from '#components/admin/action-form';
import { PageHeader } from '#components/admin/page-header';
import { FaqForm } from '#components/chat/faq-form';
import { requireAdmin } from '#lib/server/admin/session';
import { readActiveFaqs, readUnknownQuestion } from '#lib/server/chat/queries';
import { queryOf, type QueryProps } from '../../../../page-props';
import { attachQuestionAction, saveFaqAction } from '../actions';

export const metadata = { title: 'Add an answer' };

export default async function NewFaqPage(props: QueryProps) {
  const { database } = await requireAdmin();
  const query = await queryOf(props);
  const asked = await readUnknownQuestion(database, query.get('asked'));
  const fields = asked ? { settles: asked.id } : undefined;
  return (
    <div className="max-w-2xl">
      <PageHeader title="Add an answer" back={{ href: '/admin/chatbot-faq', label: 'Chatbot FAQ' }}>
        {asked && `A visitor asked “${asked.question}”. Take out any personal details, since answers are public.`}
      </PageHeader>
      <FaqForm
        action={saveFaqAction}
        faq={{ question: asked?.question ?? query.get('question') ?? '' }}
        fields={fields}
      />
      {asked && (
        <ActionForm action={attachQuestionAction} fields={fields} className="mt-8 grid grid-cols-1 gap-2 border-t pt-6">
          <label htmlFor="existing" className="text-sm font-semibold">
            Or use an answer that you already have
          </label>
          <select id="existing" name="id" required className="input">
            <option value="">Select...</option>
            {(await readActiveFaqs()).map(({ id, question }) => (
              <option key={id} value={id}>
                {question}
              </option>
            ))}
          </select>
          <button className="button w-fit">Use this answer</button>
        </ActionForm>
      )}
    </div>
  );
}
