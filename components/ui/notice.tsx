import type { ReactNode } from 'react';
import { Icon } from './icon';
import type { IconName } from './icon-sprite';

type Props = { icon: IconName; title: string; as?: 'h1' | 'h2' | 'h3'; children?: ReactNode; actions?: ReactNode };

/** An empty, waiting or failed state. */
export function Notice({ icon, title, as: Heading = 'h3', children, actions }: Props) {
  return (
    <div className="flex flex-col items-center rounded-md border border-dashed border-edge px-5 py-10 text-center">
      <Icon name={icon} className="text-2xl text-accent" />
      <Heading className="title-group mt-3">{title}</Heading>
      <p className="mt-1.5 max-w-md text-muted">{children}</p>
      {actions && <div className="mt-5 flex flex-wrap justify-center gap-3">{actions}</div>}
    </div>
  );
}
