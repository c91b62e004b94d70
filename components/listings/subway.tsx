import type { Card } from '#lib/domain/listings/card';
import type { Station } from '#lib/domain/listings/shapes';
import { lineColors } from '#lib/domain/places/subway-lines';

export function SubwayBullets({ lines }: { lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <span
      role="img"
      aria-label={`${lines.join(', ')} train${lines.length > 1 ? 's' : ''}`}
      className="inline-flex flex-wrap gap-0.5"
    >
      {lines.map((line) => {
        const { background, text } = lineColors(line);
        return (
          <span key={line} className="bullet" style={{ background, color: text }}>
            {line}
          </span>
        );
      })}
    </span>
  );
}

export const walkText = ({ walkingMinutes, distance }: Pick<Station, 'walkingMinutes' | 'distance'>) =>
  [walkingMinutes !== null && `${walkingMinutes} min walk`, distance].filter(Boolean).join(' · ');

/** The nearest train, on one line of a card. */
export function NearestTrain({
  listing: { subway, isApproximate },
  className = '',
}: {
  listing: Card;
  className?: string;
}) {
  return (
    subway && (
      <p className={`flex flex-wrap items-center gap-x-1.5 ${className}`}>
        <SubwayBullets lines={subway.lines} />
        <span className="text-ink">{subway.station}</span>
        {walkText({ ...subway, distance: null }) || (isApproximate && 'in the area')}
      </p>
    )
  );
}
