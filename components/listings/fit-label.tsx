import type { Fit } from '#lib/domain/listings/listing';

export const FitLabel = ({ fit }: { fit?: Fit }) =>
  fit && (
    <p className="fit-label">
      <b>{fit.meets.join(' · ')}</b>
      {fit.notes.join(' · ')}
    </p>
  );
