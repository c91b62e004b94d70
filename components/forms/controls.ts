/** Of several with one name, the first. */
export function controlNamed(form: HTMLFormElement | null, name: string | undefined) {
  const found = form?.elements.namedItem(name ?? '');
  const control = found instanceof RadioNodeList ? found[0] : found;
  return control instanceof HTMLElement ? control : null;
}

/** True when the control took the focus, and is a field that shows its own problem. */
export function focusOn(control: HTMLElement | null) {
  const isField = control?.dataset.field !== undefined;
  control?.closest('details')?.setAttribute('open', '');
  control?.focus({ preventScroll: isField });
  return isField && document.activeElement === control;
}

/** The button that asks a question, if `data` was sent by one. */
export const submitterOf = (form: HTMLFormElement | null, data: FormData) =>
  [...(form?.querySelectorAll<HTMLButtonElement>('button[data-confirm]') ?? [])].find(
    ({ name, value }) => data.get(name) === value,
  );

function ignoreRepeat(event: MouseEvent) {
  if (event.detail <= 1) return removeEventListener('click', ignoreRepeat, true);
  event.preventDefault();
  event.stopPropagation();
}

/** A press may remove a report or its own row, so the second half of a double click could land on any link or button. */
export const ignoreRestOfDoubleClick = () => addEventListener('click', ignoreRepeat, true);

export function revealFieldProblem(form: HTMLFormElement) {
  form.querySelector('[data-field]:focus')?.closest(':has(> [data-report])')?.scrollIntoView({ block: 'center' });
}

export function revealReport(form: HTMLFormElement, takesFocus: boolean) {
  const report = form.querySelector<HTMLElement>(':scope > [data-report]');
  if (!report || !takesFocus) return report?.scrollIntoView({ block: 'nearest' });
  report.tabIndex = -1;
  report.focus();
}
