'use client';

import { useState } from 'react';
import { postJson } from '#lib/browser/post-json';
import { showToast } from '#lib/browser/toasts';
import type { Answers } from '#lib/domain/applications/form';
import type { IdentityField } from '#lib/domain/applications/shapes';
import { answerText, isIdentity, MASKS, SECTIONS } from '#lib/domain/applications/steps';
import { isRefusal } from '#lib/domain/refusal';
import { AnswerList } from './answer-list';

/** The numbers are fetched on a press and held in memory alone. A printed page has the masks, even then. */
export function IdentityReveal({ id, fields }: { id: string; fields: IdentityField[] }) {
  const [shown, setShown] = useState<Answers | null>(null);

  async function toggle() {
    try {
      setShown(shown ? null : await postJson<Answers>(`/api/admin/applications/${id}/identity`, {}));
    } catch (error) {
      showToast('error', isRefusal(error) ? error.message : 'They could not be revealed. Please try again.');
    }
  }

  const rows = SECTIONS.flatMap(({ questions }) => questions).flatMap((question) => {
    const { name, label } = question;
    if (!isIdentity(name) || !fields.includes(name)) return [];
    const value = shown?.[name];
    const answer = (
      <>
        {value && <span className="font-semibold print:hidden">{answerText(question, value)}</span>}
        <span className={value ? 'not-print:hidden' : ''}>{MASKS[name]}</span>
      </>
    );
    return { label, answer };
  });

  return (
    <>
      <div aria-live="polite">
        <AnswerList rows={rows} />
      </div>
      <p className="mt-3 flex items-center gap-3 text-sm text-muted print:hidden">
        <button onClick={toggle} className="button button-small text-ink">
          {shown ? 'Hide' : 'Reveal'}
        </button>
        Each reveal is recorded under your name.
      </p>
    </>
  );
}
