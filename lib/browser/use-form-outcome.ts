import { unstable_rethrow } from 'next/navigation';
import { useActionState } from 'react';
import type { FormAction, FormOutcome } from '#lib/domain/form-outcome';

const UNREACHED = 'The site could not be reached. Please check your connection and try again.';

/** `useActionState`, but a dropped connection is a problem beside the form, where it would be the error page. */
export function useFormOutcome(action: FormAction) {
  const guarded: FormAction = (previous, form) =>
    action(previous, form).catch((error) => {
      // A redirect arrives as an error too.
      unstable_rethrow(error);
      return { problem: UNREACHED, email: form.get('email')?.toString() };
    });
  // Only the action itself renders as a form that works without script.
  return useActionState<FormOutcome, FormData>(typeof window === 'undefined' ? action : guarded, {});
}
