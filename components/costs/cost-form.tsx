'use client';

import { lazy, Suspense, useState, type ReactNode, type SyntheticEvent } from 'react';
import { formQuery } from '#lib/browser/form-query';
import type { PricedSpace } from '#lib/domain/costs/true-cost';

const loadEstimate = () => import('./cost-estimate');
const CostEstimate = lazy(loadEstimate);

type Props = { space: PricedSpace; action: string; estimate: ReactNode; children: ReactNode };

/** Shows the server's estimate until a field changes. The arithmetic loads when the form is first touched. */
export function CostForm({ space, action, estimate, children }: Props) {
  const [query, setQuery] = useState<string | null>(null);
  function update(event: SyntheticEvent<HTMLFormElement>) {
    if (event.type === 'submit') event.preventDefault();
    setQuery(formQuery(event.currentTarget));
  }
  return (
    <>
      <Suspense fallback={estimate}>{query === null ? estimate : <CostEstimate {...{ space, query }} />}</Suspense>
      {/* Without autoComplete, going back would restore the fields beside an estimate made from the defaults. */}
      <form
        method="get"
        action={action}
        autoComplete="off"
        onFocus={() => void loadEstimate()}
        onChange={update}
        onSubmit={update}
        className="mt-2 rounded-md bg-sunken p-4"
      >
        {children}
      </form>
    </>
  );
}
