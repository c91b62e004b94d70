'use client';

import { use, useEffect, useLayoutEffect } from 'react';
import { DraftContext } from './use-draft';

type Props<Value> = {
  /** Unlike any control's. */
  name: string;
  label: string;
  /** JSON, files, and pictures as `{ file, url }`. */
  value: Value;
  /** What an untouched form holds, where that is not the first `value`. */
  initial?: Value;
  onRestore(value: Value): void;
};

/** Puts state that no control holds, such as a list of pictures, in the draft of the form around it. */
export function Kept<Value>({ name, label, value, initial = value, onRestore }: Props<Value>) {
  const draft = use(DraftContext);
  useLayoutEffect(() => {
    draft?.states.set(name, { label, value, initial, set: onRestore });
    return () => void draft?.states.delete(name);
  });
  useEffect(() => draft?.note(), [draft, value]);
  return null;
}
