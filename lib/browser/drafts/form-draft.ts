import { flushSync } from 'react-dom';
import { randomId } from '../storage';
import { encode, fingerprint } from './encoding';
import { caretNow, controlFields, restoreCaret, type Caret, type Field } from './fields';
import { draftId, dropDraft, readDraft, writeDraft, type Change } from './store';

export type DraftStatus = {
  isUnsaved?: boolean;
  isRestored?: boolean;
  hasLostFiles?: boolean;
  /** The labels of the fields that have changed both in the draft and in the record. */
  disputed?: string[];
};

type Options = {
  /** False keeps the key alone. */
  name: string | false | undefined;
  /** What the form is about, which with the page tells one that has no name from the others. */
  about: string;
  isPrivate?: boolean;
  states: Map<string, Field>;
  onStatus(status: DraftStatus): void;
};

const HANDOVER_MS = 30_000;
const NO_NOTICE = { isRestored: false, hasLostFiles: false };

const isSame = (one: unknown, other: unknown) => encode(one) === encode(other);
/** A save trims text, which is no change to the record. */
const markOf = (value: unknown) => fingerprint(encode(value).replace(/\s|\\[nr]/g, ''));

/** A save may replace its form, or open the new record's. That one takes over what was typed meanwhile. */
let handOver: ((id: string, kind?: string) => { changes: Change[]; caret?: Caret } | undefined) | undefined;

/** Keeps the fields of a form that differ from what is saved, and puts them back when it is opened again. */
export function openDraft(form: HTMLFormElement, { name, about, isPrivate, states, onStatus }: Options) {
  const fields = () => new Map(name === false ? [] : [...states, ...controlFields(form)]);
  const [kind] = controlFields(form)[0] ?? [];
  const id = draftId(name || [location.pathname, location.search, about, kind].join(), isPrivate);

  const saved = new Map([...fields()].map(([field, { initial }]) => [field, initial]));
  let shown = new Map<string, unknown>();
  let disputed: Change[] = [];
  let caret: Caret | undefined;
  let key = randomId();
  let status: DraftStatus = { ...NO_NOTICE, isUnsaved: false, disputed: [] };
  let phase: 'filling' | 'open' | 'closed' = 'filling';
  /** What this form last stored. It leaves alone what another tab has stored since, until it has news. */
  let written = '';
  let [isTried, isTouched, isSafe] = [false, false, true];
  let awaitedRedraw: { resets: boolean } | undefined;

  const changes = (): Change[] =>
    [...shown].flatMap(([field, value]) =>
      isSame(value, saved.get(field)) ? [] : { name: field, from: markOf(saved.get(field)), value },
    );

  function write(news?: DraftStatus) {
    const made = changes();
    disputed = disputed.filter((held) => !made.some((change) => change.name === held.name));
    const draft = { key, changes: [...made, ...disputed] };
    const text = draft.changes.length > 0 || isTried ? encode(draft) : '';
    // A private draft has more than its text: its secrets stay in memory.
    if (text && (text !== written || isPrivate)) isSafe = writeDraft(id, draft);
    else if (!text && written) dropDraft(id);
    written = text;
    const labels = disputed.map((held) => fields().get(held.name)?.label ?? held.name);
    const next = { ...status, ...news, isUnsaved: made.length > 0, disputed: labels };
    if (phase !== 'closed' && !isSame(next, status)) onStatus((status = next));
  }

  /** Takes in what the form shows now. */
  function note(news?: DraftStatus) {
    if (phase !== 'open') return;
    const now = [...fields()];
    for (const [field, { initial }] of now) if (!saved.has(field)) saved.set(field, initial);
    shown = new Map(now.map(([field, { value }]) => [field, value]));
    caret = caretNow();
    write(news);
  }

  /** One by one, since a value may bring the next field, or its choices. */
  function fill(values: Pick<Change, 'name' | 'value'>[], news?: DraftStatus, typedAt?: Caret) {
    if (phase === 'closed') return;
    phase = 'filling';
    for (const { name: field, value } of values) flushSync(() => fields().get(field)?.set(value));
    if (typedAt && values.length > 0) restoreCaret(form, typedAt);
    phase = 'open';
    note(news);
  }

  async function restore() {
    const carried = handOver?.(id, kind);
    const draft = await (carried ? undefined : readDraft(id));
    if (!draft) return fill(carried?.changes ?? [], {}, carried?.caret);
    const now = fields();
    const unsaved = draft.changes.filter(({ name: field, value }) => {
      const [current, initial] = [now.get(field)?.value, saved.get(field)];
      const isTypedOver = !isSame(current, initial) && !isSame(current, value);
      return !isTypedOver && markOf(value) !== markOf(initial);
    });
    // When the record already holds it all, the last try arrived and its key is spent.
    if (unsaved.length > 0 || draft.changes.length === 0) key = draft.key;
    if (draft.changes.length > 0) written = encode(draft.changes);
    disputed = unsaved.filter(({ name: field, from }) => now.has(field) && from !== markOf(saved.get(field)));
    const agreed = unsaved.filter((change) => !disputed.includes(change));
    fill(agreed, { isRestored: agreed.some((change) => now.has(change.name)), hasLostFiles: draft.hasLostFiles });
  }
  void restore();

  function leave() {
    if (isTouched && status.isUnsaved) written = 'stale';
    if (phase === 'open') write();
  }
  function onEdit({ type }: Event) {
    isTouched ||= phase === 'open';
    if (type === 'input') note();
    // And after the render that the event causes.
    setTimeout(note);
  }
  const listening = new AbortController();
  const { signal } = listening;
  for (const event of ['input', 'change', 'click']) form.addEventListener(event, onEdit, { signal });
  addEventListener('pagehide', leave, { signal });
  addEventListener('beforeunload', (event) => !isSafe && status.isUnsaved && event.preventDefault(), { signal });

  return {
    note: () => note(),

    /** The key for a try at sending `data`, and what to call once that has been stored. */
    send(data: FormData, resets = false) {
      isTried = true;
      note();
      const sent = [...fields()].filter(([, { sentBy }]) => !sentBy || data.has(sentBy));
      function arrived(redirect = '') {
        note();
        for (const [field, { value }] of sent) saved.set(field, value);
        [key, isTried, awaitedRedraw] = [randomId(), false, { resets }];
        write(NO_NOTICE);
        const [{ pathname }, until] = [new URL(redirect, location.href), Date.now() + HANDOVER_MS];
        handOver = (heir, heirsKind) => {
          const isHeir = redirect ? heirsKind === kind && location.pathname === pathname : heir === id;
          if (!isHeir || phase !== 'closed' || Date.now() > until || changes().length === 0) return;
          handOver = undefined;
          dropDraft(id);
          return { changes: changes(), caret };
        };
      }
      return { key, arrived };
    },

    /** The page shows what a save made of the record, in controls that may be new. */
    async redrawn() {
      if (!awaitedRedraw || phase !== 'open') return;
      const { resets } = awaitedRedraw;
      [awaitedRedraw, phase] = [undefined, 'filling'];
      const typedMeanwhile = changes();
      // Out of React's commit, in which nothing can be filled.
      await Promise.resolve();
      if (resets) form.reset();
      for (const [field, { value }] of fields())
        if (!typedMeanwhile.some((change) => change.name === field && isSame(change.value, value)))
          saved.set(field, value);
      fill(typedMeanwhile, {}, caret);
    },

    /** Takes the draft's side, or the record's, where both have changed. */
    settle(isForDraft: boolean) {
      const taken = isForDraft ? disputed : [];
      disputed = [];
      fill(taken);
    },

    discard() {
      [key, isTried] = [randomId(), false];
      const undone = changes().map((change) => ({ ...change, value: saved.get(change.name) }));
      fill(undone, NO_NOTICE);
    },

    close() {
      leave();
      phase = 'closed';
      listening.abort();
    },
  };
}

export type FormDraft = ReturnType<typeof openDraft>;
