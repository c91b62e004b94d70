/** In memory alone: closing a panel loses nothing typed, and nothing typed reaches the disk. */
export const formDrafts = new Map<string, FormData>();

/** Leaves hidden inputs to the form, and files to the visitor. */
export function restoreDraft(form: HTMLFormElement, draft: FormData) {
  for (const control of form.querySelectorAll<HTMLInputElement>('input[name], select[name], textarea[name]')) {
    const values = draft.getAll(control.name);
    if (['checkbox', 'radio'].includes(control.type)) control.checked = values.includes(control.value);
    else if (!['hidden', 'file'].includes(control.type) && typeof values[0] === 'string') control.value = values[0];
  }
}
