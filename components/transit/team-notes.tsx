/** Who is not counted, who is counted from a station, and the timetables' dates. */
export const TeamNotes = ({ notes, className = '' }: { notes: string[]; className?: string }) =>
  notes.map((note) => (
    <span key={note} className={`block w-full text-xs wrap-anywhere text-muted ${className}`}>
      {note}
    </span>
  ));
