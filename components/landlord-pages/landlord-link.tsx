import { Icon } from '#components/ui/icon';
import { landlordPath } from '#lib/domain/landlord-pages/page';
import type { LandlordLink as Props } from '#lib/domain/landlord-pages/shapes';

export function LandlordLink({ slug, name }: Props) {
  return (
    <a href={landlordPath(slug)} className="card h-auto flex-row items-center gap-4 p-4">
      <Icon name="team" className="text-2xl text-accent" />
      <span className="min-w-0 flex-1">
        <span className="block font-bold wrap-anywhere">Listed by {name}</span>
        <span className="text-sm text-muted">About this landlord, and all of their spaces</span>
      </span>
      <Icon name="arrow-right" />
    </a>
  );
}
