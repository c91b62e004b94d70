'use client';

import { useRouter } from 'next/navigation';
import type { ComponentProps, SubmitEvent } from 'react';

type Props = Omit<ComponentProps<'form'>, 'action'> & { action: string; scroll?: boolean; replace?: boolean };

/** Puts its fields in the address of the page `action`, and changes nothing. Next's own costs 1 kB more. */
export function QueryForm({ scroll, replace, onSubmit, ...form }: Props) {
  const router = useRouter();
  function follow(event: SubmitEvent<HTMLFormElement>) {
    onSubmit?.(event);
    if (event.defaultPrevented) return;
    event.preventDefault();
    const url = new URL(form.action, location.href);
    const fields = new FormData(event.currentTarget, event.nativeEvent.submitter);
    url.search = String(new URLSearchParams([...fields].map(([name, value]) => [name, String(value)])));
    router[replace ? 'replace' : 'push'](url.href, { scroll });
  }
  return <form method="get" {...form} onSubmit={follow} />;
}
