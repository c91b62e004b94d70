import type { RememberedProps } from './remembered';

/** It takes over the markup that the server remembered, as it would any other. */
export const Remembered = ({ as: Tag, ...element }: RememberedProps) => <Tag {...element} />;
