import type { ComponentProps } from 'react';

/** Hidden from people and from screen readers. Robots fill it in. */
export function Honeypot(input: ComponentProps<'input'>) {
  return (
    <div aria-hidden data-no-draft className="absolute -left-[200vw] size-px overflow-hidden">
      <label>
        Leave this empty <input {...input} tabIndex={-1} autoComplete="off" />
      </label>
    </div>
  );
}
