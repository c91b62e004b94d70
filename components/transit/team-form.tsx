'use client';

import { useEffect, useRef } from 'react';
import { useFormOutcome } from '#lib/browser/use-form-outcome';
import type { FormAction } from '#lib/domain/form-outcome';
import { MAX_TEAM_SIZE, type TeamAttempt } from '#lib/domain/transit/team';

type Props = {
  action: FormAction<TeamAttempt>;
  saved: string;
  back: string | null;
};

const EXAMPLE = 'Bedford Av (L)\nPark Slope\n11375';

export function TeamForm({ action, saved, back }: Props) {
  const [attempt, submit, isPending] = useFormOutcome(action);
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => report.current?.focus(), [attempt]);
  const { problems = [], understood = 0, problem, homes = saved } = attempt;
  const hasFailed = problem !== undefined || problems.length > 0;

  return (
    <form action={submit} className="grid grid-cols-1 gap-3">
      {back && <input type="hidden" name="back" value={back} />}
      {hasFailed && (
        <div ref={report} role="alert" tabIndex={-1} className="rounded-md border border-brick p-4 outline-none">
          <p className="font-semibold text-brick">
            {problem ?? `${problems.length === 1 ? '1 line was' : `${problems.length} lines were`} not understood`}
          </p>
          {problems.map(({ line, text, message }) => (
            <p key={line} className="mt-2 text-sm wrap-anywhere">
              <strong className="block font-semibold">
                Line {line}: {text}
              </strong>
              {message}
            </p>
          ))}
        </div>
      )}
      <div>
        <label htmlFor="homes" className="block font-semibold">
          Where your team lives
        </label>
        <p id="homes-hint" className="mb-2 text-sm text-muted">
          One person to a line, up to {MAX_TEAM_SIZE}: a subway station, a neighborhood or a ZIP code. You can paste a
          column from a spreadsheet.
        </p>
        <textarea
          id="homes"
          name="homes"
          rows={8}
          defaultValue={homes}
          placeholder={EXAMPLE}
          aria-describedby="homes-hint"
          aria-invalid={hasFailed}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          className="input block"
        />
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <button aria-disabled={isPending} className="button button-primary">
          Show commutes
        </button>
        {understood > 0 && (
          <button name="intent" value="skip" className="button">
            Leave out {problems.length === 1 ? 'that line' : 'those lines'}
          </button>
        )}
        {saved && (
          <button name="intent" value="forget" className="button">
            Forget this team
          </button>
        )}
      </div>
    </form>
  );
}
