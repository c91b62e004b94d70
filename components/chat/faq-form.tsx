import { ActionForm } from '#components/admin/action-form';
import { Checkbox, TextArea, TextField } from '#components/ui/field';
import type { AdminAction } from '#lib/domain/admin/outcome';
import { MAX_MESSAGE_LENGTH } from '#lib/domain/chat/constants';
import { MAX_ANSWER_LENGTH, type StoredFaq } from '#lib/domain/chat/faq-form';

type Props = { action: AdminAction; faq: Partial<StoredFaq>; fields?: Record<string, string | number> };

export function FaqForm({ action, faq, fields }: Props) {
  return (
    <ActionForm {...{ action, fields }} warnsOnLeave className="grid gap-4">
      <TextField label="Question" name="question" maxLength={MAX_MESSAGE_LENGTH} defaultValue={faq.question} />
      <TextArea
        label="Answer, as one paragraph"
        name="answer"
        rows={7}
        maxLength={MAX_ANSWER_LENGTH}
        defaultValue={faq.answer}
      />
      <div>
        <TextArea
          label="Other ways to ask it"
          name="phrasings"
          rows={6}
          isOptional
          defaultValue={faq.phrasings?.join('\n')}
        />
        <p className="mt-1 text-sm text-muted">
          One on each line. The more there are, the more wordings the chatbot recognizes.
        </p>
      </div>
      <Checkbox name="is_active" defaultChecked={faq.is_active ?? true}>
        The chatbot gives this answer
      </Checkbox>
      <button className="button button-primary w-fit">Save answer</button>
    </ActionForm>
  );
}
