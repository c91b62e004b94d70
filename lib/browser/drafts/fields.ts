import { isSecret } from '#lib/domain/forms/secrets';

/** What a draft keeps: the controls of one name, or a piece of state. */
export type Field = {
  value: unknown;
  /** What the page came with, even if typing began before the script did. */
  initial: unknown;
  label?: string;
  /** Only the button of this name stores it. */
  sentBy?: string;
  set(value: unknown): void;
};

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isKept = (control: Control) =>
  !/^(hidden|file|submit)$/.test(control.type) &&
  !control.closest('[data-no-draft], [autocomplete=username]') &&
  ![control.name, control.type, control.getAttribute('autocomplete') ?? ''].some(isSecret);

const isTick = (control: Control): control is HTMLInputElement => /^(checkbox|radio)$/.test(control.type);

function initialOf(control: Control) {
  if ('defaultValue' in control) return control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control).value;
}

/** As typing does, so that a component that holds the value hears of it. */
function type(control: Control, text: string) {
  const isOffered = !('options' in control) || [...control.options].some(({ value }) => value === text);
  if (control.value === text || !isOffered) return;
  Reflect.set(Object.getPrototypeOf(control), 'value', text, control);
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

function tick(control: HTMLInputElement, isTicked: boolean) {
  if (control.checked !== isTicked) control.click();
  // No click clears a radio button.
  if (control.type === 'radio') control.checked = isTicked;
}

function fieldOf(controls: Control[]): Field {
  const [first] = controls as [Control];
  const ticks = controls.filter(isTick);
  const texts = controls.filter((control) => !isTick(control));
  const ticked = (state: 'checked' | 'defaultChecked') => ticks.flatMap((box) => (box[state] ? box.value : []));
  return {
    value: [...texts.map(({ value }) => value), ...ticked('checked')],
    initial: [...texts.map(initialOf), ...ticked('defaultChecked')],
    get label() {
      return first.labels?.[0]?.textContent.replace('(optional)', '').trim();
    },
    sentBy: first.dataset.sentBy,
    set(value) {
      const values = value as string[];
      texts.forEach((control, index) => type(control, values[index] ?? ''));
      for (const box of ticks) tick(box, values.includes(box.value, texts.length));
    },
  };
}

export type Caret = { name?: string; at?: number | null };

export function caretNow(): Caret {
  const control = document.activeElement as HTMLInputElement | null;
  return { name: control?.name, at: control?.selectionStart };
}

/** After the control that had it was replaced, so that typing goes on where it was. */
export function restoreCaret(form: HTMLFormElement, { name, at }: Caret) {
  const control = form.elements.namedItem(name ?? '') as HTMLInputElement | null;
  if (document.activeElement !== document.body || !(control instanceof HTMLElement)) return;
  control.focus({ preventScroll: true });
  if (typeof at === 'number') control.setSelectionRange(at, at);
}

export function controlFields(form: HTMLFormElement) {
  const named = new Map<string, Control[]>();
  for (const control of form.querySelectorAll<Control>('input[name], select[name], textarea[name]'))
    if (isKept(control)) named.set(control.name, [...(named.get(control.name) ?? []), control]);
  return [...named].map(([name, controls]) => [name, fieldOf(controls)] as const);
}
