import { PageHeader } from '#components/admin/page-header';
import { FaqForm } from '#components/chat/faq-form';
import { Form } from '#components/forms/form';
import { ChoiceField } from '#components/ui/field';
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
        <Form action={attachQuestionAction} fields={fields} className="mt-8 grid grid-cols-1 gap-2 border-t pt-6">
          <ChoiceField
            label="Or use an answer that you already have"
            name="id"
            required
            choices={[
              ['', 'Select...'],
              ...(await readActiveFaqs()).map(({ id, question }) => [id, question] as const),
            ]}
          />
          <button className="button w-fit">Use this answer</button>
        </Form>
      )}
    </div>
  );
}
