import { createContext, useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';
import type { Field } from '#lib/browser/drafts/fields';
import { openDraft, type DraftStatus, type FormDraft } from '#lib/browser/drafts/form-draft';

export type Drafting = {
  /** Sent as hidden inputs. All but `version` and `revision` say which record the form, and so its draft, is about. */
  fields?: Record<string, string | number>;
  /** A name for the draft of a form that opens on many pages, with the record that it is about. False keeps none. */
  draft?: string | false;
  /** The draft ends with its tab, and its files and secrets with the page. */
  isPrivate?: boolean;
};

export const DraftContext = createContext<{ states: Map<string, Field>; note(): void } | null>(null);

export function useDraft(form: RefObject<HTMLFormElement | null>, { fields = {}, draft: name, isPrivate }: Drafting) {
  const draft = useRef<FormDraft>(null);
  const [status, onStatus] = useState<DraftStatus>({});
  const context = useMemo(() => ({ states: new Map<string, Field>(), note: () => draft.current?.note() }), []);
  const { version, revision, ...record } = fields;
  const about = JSON.stringify(record);

  useLayoutEffect(() => {
    const opened = openDraft(form.current!, { name, about, isPrivate, states: context.states, onStatus });
    draft.current = opened;
    return () => {
      opened.close();
      onStatus({});
    };
  }, [form, name, about, isPrivate, context]);

  return { draft, status, context };
}
