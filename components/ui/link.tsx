import type { ComponentProps, MouseEvent } from 'react';

/** Any other press asks for a new tab or a download, and is left to the browser. */
export const isPlainPress = (event: Pick<MouseEvent, 'button' | 'metaKey' | 'ctrlKey' | 'shiftKey' | 'altKey'>) =>
  !(event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);

type Props = ComponentProps<'a'> & {
  href: string;
  scroll?: boolean;
  /** Called when the link is followed in this tab. It may prevent that. */
  onNavigate?(event: { preventDefault(): void }): void;
};

/** A link to a page of this site, which FollowLinks opens. Next's own costs 3 kB, and hooks for each link. */
export function Link({ scroll = true, onNavigate, onClick, ...anchor }: Props) {
  const navigating = onNavigate && {
    onClick(event: MouseEvent<HTMLAnchorElement>) {
      onClick?.(event);
      if (isPlainPress(event)) onNavigate(event);
    },
  };
  return <a data-link={scroll ? '' : 'stay'} {...anchor} {...(onClick && { onClick })} {...navigating} />;
}
