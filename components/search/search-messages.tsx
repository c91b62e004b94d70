import type { ResultsView } from '#lib/domain/search/results-view';

/** What a search did not apply as it was asked. */
export function SearchMessages({ setAside, notes, alerts }: ResultsView['said']) {
  return (
    <div className="text-sm text-muted *:mt-1.5">
      {alerts.map((alert) => (
        <p key={alert} role="alert" className="text-brick">
          {alert}
        </p>
      ))}
      {setAside.length > 0 && (
        <p>
          <strong className="font-semibold text-ink">Set aside:</strong> {setAside.join(' · ')}. Put a word in double
          quotes to require it.
        </p>
      )}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
