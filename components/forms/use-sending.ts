import { unstable_rethrow } from 'next/navigation';
import { useRef, useState, useTransition } from 'react';
import { refused, type FormAction, type Outcome } from '#lib/domain/forms/outcome';
import { isRefusal } from '#lib/domain/refusal';

const UNREACHED = 'The site could not be reached. Please check your connection and try again.';

export type Sending<Extra> = {
  /** A server action, or a function that may throw a `Refusal`. */
  action: FormAction<Extra>;
  /** Said when the action fails in any other way, as it does when the connection drops. */
  failure?: string;
  /** Lets the visitor move on meanwhile. Only for an action that does not redraw the page. */
  inBackground?: boolean;
};

/** Runs an action, one try at a time, and makes an outcome of every way in which it can end. */
export function useSending<Extra>({ action, failure = UNREACHED, inBackground }: Sending<Extra>) {
  const isOnItsWay = useRef(false);
  const wasRefused = useRef(false);
  const [isSending, setIsSending] = useState(false);
  const [isRedrawing, startTransition] = useTransition();

  async function attempt(data: FormData, onRedirect: () => void): Promise<Outcome> {
    try {
      return await action(data);
    } catch (error) {
      // A redirect arrives as an error too.
      if (String((error as { digest?: string } | null)?.digest).startsWith('NEXT_REDIRECT')) onRedirect();
      unstable_rethrow(error);
      return isRefusal(error) ? refused(error) : { problem: failure };
    } finally {
      isOnItsWay.current = false;
      setIsSending(false);
    }
  }

  function start(data: FormData, settle: (outcome: Outcome) => void, onRedirect: () => void) {
    isOnItsWay.current = true;
    setIsSending(true);
    const settled = attempt(data, onRedirect).then((outcome) => {
      wasRefused.current = Boolean(outcome.problem);
      settle(outcome);
    });
    // The form stays busy until the page shows the change, so that it cannot send a version that it has replaced.
    if (!inBackground) startTransition(() => settled);
  }

  // A refusal replaced nothing, so the next try may go as soon as it is shown.
  const isBusy = () => isOnItsWay.current || (isRedrawing && !wasRefused.current);
  return { start, isPending: isSending || isRedrawing, isBusy };
}
