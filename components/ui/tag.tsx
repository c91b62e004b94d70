export function Tag({ children }: { children: string | undefined }) {
  return children && <span className="badge border border-current py-0.5 text-accent">{children}</span>;
}
