/** Of several with one name, the first. */
export function controlNamed(form: HTMLFormElement | null, name: string | undefined) {
  const found = form?.elements.namedItem(name ?? '');
  const control = found instanceof RadioNodeList ? found[0] : found;
  return control instanceof HTMLElement ? control : null;
}

/** True when the control took the focus, and is a field that shows its own problem. */
export function focusOn(control: HTMLElement | null) {
  const isField = control?.dataset.field !== undefined;
  control?.focus({ preventScroll: isField });
  return isField && document.activeElement === control;
}

/** The button that asks a question, if `data` was sent by one. */
export const submitterOf = (form: HTMLFormElement | null, data: FormData) =>
  [...(form?.querySelectorAll<HTMLButtonElement>('button[data-confirm]') ?? [])].find(
    ({ name, value }) => data.get(name) === value,
  );

/** A report above a form takes the focus, since the button that was pressed may be far from it, or gone. */
export function revealReport(form: HTMLFormElement, isAtField: boolean | undefined, isAbove: boolean) {
  if (isAtField)
    return form.querySelector('[data-report][role=alert]')?.parentElement?.scrollIntoView({ block: 'center' });
  const report = form.querySelector<HTMLElement>(':scope > [data-report]');
  if (!report) return;
  if (!isAbove) return report.scrollIntoView({ block: 'nearest' });
  report.tabIndex = -1;
  report.focus();
}
