import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { FaqForm } from '#components/chat/faq-form';
import { ActionButton } from '#components/forms/action-button';
import { requireAdmin } from '#lib/server/admin/session';
import { readFaq } from '#lib/server/chat/queries';
import { deleteFaqAction, saveFaqAction } from '../actions';

export const metadata = { title: 'Edit an answer' };

export default async function EditFaqPage({ params }: { params: Promise<{ id: string }> }) {
  const { database } = await requireAdmin();
  const faq = (await readFaq(database, (await params).id)) ?? notFound();
  const fields = { id: faq.id, version: faq.version };
  return (
    <div className="max-w-2xl">
      <PageHeader
        title="Edit an answer"
        back={{ href: '/admin/chatbot-faq', label: 'Chatbot FAQ' }}
        actions={
          <ActionButton
            action={deleteFaqAction}
            fields={fields}
            confirm="Delete this answer for good? You can switch it off instead."
          >
            Delete
          </ActionButton>
        }
      />
      <FaqForm key={faq.version} action={saveFaqAction} {...{ faq, fields }} />
    </div>
  );
}
