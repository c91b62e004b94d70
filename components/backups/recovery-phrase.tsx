'use client';

import { useState } from 'react';
import { Form } from '#components/forms/form';
import { postJson } from '#lib/browser/post-json';
import { refused, type FormAction } from '#lib/domain/forms/outcome';
import { isRefusal } from '#lib/domain/refusal';
import { PasswordField } from './password-field';

const REPLACE = 'Make a new phrase? It opens later backups only. Those already made keep the phrase that they have.';

/** The words are held in memory alone. */
export function RecoveryPhrase({ isGiven, confirm }: { isGiven: boolean; confirm: FormAction }) {
  const [words, setWords] = useState('');

  const show: FormAction = async (form) => {
    try {
      const request = { password: form.get('password'), isNew: isGiven };
      setWords((await postJson<{ words: string }>('/api/admin/recovery-phrase', request)).words);
      return {};
    } catch (error) {
      if (isRefusal(error)) return refused(error);
      throw error;
    }
  };

  if (words)
    return (
      <Form
        key="confirm"
        action={confirm}
        fields={{ passphrase: words }}
        draft={false}
        isRepeatable
        onDone={() => setWords('')}
        className="grid gap-4"
      >
        <ol
          aria-label="Recovery phrase"
          className="grid max-w-xl list-inside list-decimal grid-cols-2 gap-x-6 gap-y-1 rounded-md border bg-surface p-4 font-semibold marker:font-normal marker:text-muted sm:grid-cols-3"
        >
          {words.split(' ').map((word, index) => (
            <li key={index}>{word}</li>
          ))}
        </ol>
        <p className="text-sm text-muted">
          Keep them away from the backups. After the next step, the site cannot show them again.
        </p>
        <button className="button button-primary w-fit">I have written them down</button>
      </Form>
    );

  const form = (
    <Form
      action={show}
      draft={false}
      isRepeatable
      confirm={isGiven ? REPLACE : undefined}
      className="grid max-w-sm gap-4"
    >
      <PasswordField />
      <button className="button w-fit">{isGiven ? 'Make a new phrase' : 'Show the phrase'}</button>
    </Form>
  );
  if (!isGiven) return form;
  return (
    <details>
      <summary className="link mb-2 w-fit cursor-pointer py-1">Lost it?</summary>
      {form}
    </details>
  );
}
