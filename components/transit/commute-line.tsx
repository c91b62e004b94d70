import { Icon } from '#components/ui/icon';
import type { Commute } from '#lib/domain/listings/listing';

export function CommuteLine({ commute, className = '' }: { commute: Commute | null; className?: string }) {
  if (!commute) return null;
  const { average, longest, isApproximate, notCounted } = commute;
  return (
    <p
      data-commute={average}
      className={`flex gap-2 rounded-sm bg-sunken px-2.5 py-1.5 text-sm text-muted ${className}`}
    >
      <Icon name="team" className="mt-0.5 text-accent" />
      <span>
        <strong className="font-semibold text-ink">
          {average} min average, {longest} longest
        </strong>
        <span className="block text-xs">
          Estimated team commute{isApproximate && ', to the area’s center'}
          {notCounted && `, ${notCounted} not counted`}
        </span>
      </span>
    </p>
  );
}
