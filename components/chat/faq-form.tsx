import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea, TextField } from '#components/ui/field';
import { MAX_MESSAGE_LENGTH } from '#lib/domain/chat/constants';
import { MAX_ANSWER_LENGTH, type StoredFaq } from '#lib/domain/chat/faq-form';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { action: FormAction; faq: Partial<StoredFaq>; fields?: Record<string, string | number> };

export function FaqForm({ action, faq, fields }: Props) {
  return (
    <Form {...{ action, fields }} className="grid gap-4">
      <TextField label="Question" name="question" maxLength={MAX_MESSAGE_LENGTH} defaultValue={faq.question} />
      <TextArea
        label="Answer, as one paragraph"
        name="answer"
        hint="{fees} becomes a sentence that gives the application fee and deposit, {hours} your hours, and {role}, {cost} and {services} your claims, as they are set."
        rows={7}
        maxLength={MAX_ANSWER_LENGTH}
        defaultValue={faq.answer}
      />
      <TextArea
        label="Other ways to ask it"
        name="phrasings"
        hint="One on each line. The more there are, the more wordings the chatbot recognizes."
        rows={6}
        isOptional
        defaultValue={faq.phrasings?.join('\n')}
      />
      <Checkbox name="is_active" defaultChecked={faq.is_active ?? true}>
        The chatbot gives this answer
      </Checkbox>
      <button className="button button-primary w-fit">Save answer</button>
    </Form>
  );
}
