import { unstable_rethrow } from 'next/navigation';
import { useActionState } from 'react';
import { refilled, type FormAction, type FormOutcome } from '#lib/domain/form-outcome';

const UNREACHED = 'The site could not be reached. Please check your connection and try again.';

/** `useActionState`, but a dropped connection is a problem beside the form, where it would be the error page. */
export function useFormOutcome<Outcome extends FormOutcome>(action: FormAction<Outcome>) {
  const guarded: FormAction = (previous, form) =>
    action(previous, form).catch((error) => {
      // A redirect arrives as an error too.
      unstable_rethrow(error);
      return { ...refilled(form), problem: UNREACHED };
    });
  // Only the action itself renders as a form that works without script.
  const [outcome, send, isPending] = useActionState<FormOutcome, FormData>(
    typeof window === 'undefined' ? action : guarded,
    {},
  );
  return [outcome as Partial<Outcome>, send, isPending] as const;
}
