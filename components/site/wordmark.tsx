import type { Mark } from '#lib/domain/brand/look';

export function Wordmark({ name, icon, logo }: Mark) {
  if (logo) {
    const { ground, ...image } = logo;
    return <img {...image} alt={name} data-ground={ground} className="logo" />;
  }
  return (
    <span className="flex min-w-0 items-center gap-2 text-[1.0625rem] font-extrabold tracking-[-0.03em]">
      <img src={icon} alt="" width={28} height={28} className="rounded-sm" />
      <span className="truncate">{name}</span>
    </span>
  );
}
