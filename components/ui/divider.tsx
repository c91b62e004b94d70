type Props = { variant: 'minimal' | 'gradient' | 'geometric' } | { variant: 'stats'; text: string };

export function Divider(props: Props) {
  if (props.variant === 'minimal') return <hr />;
  if (props.variant === 'gradient') return <hr className="h-px border-0 bg-linear-to-r from-accent to-rule to-40%" />;
  return (
    <div className="flex items-center gap-4 text-sm text-muted before:flex-1 before:border-t before:border-rule after:flex-1 after:border-t after:border-rule">
      {props.variant === 'stats' ? props.text : <span className="size-2 rotate-45 bg-accent" />}
    </div>
  );
}
