'use client';

/** Ticks or clears every article of the form that it is in. */
export function TickAll() {
  const button = (label: string, isTicked: boolean) => (
    <button
      type="button"
      className="link py-2 text-sm font-semibold"
      onClick={({ currentTarget: { form } }) =>
        form?.querySelectorAll<HTMLInputElement>('input[name=chosen]').forEach((box) => (box.checked = isTicked))
      }
    >
      {label}
    </button>
  );
  return (
    <>
      {button('Tick all', true)}
      {button('Tick none', false)}
    </>
  );
}
