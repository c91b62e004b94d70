import NextForm from 'next/form';
import type { ComponentProps } from 'react';

type Props = Omit<ComponentProps<typeof NextForm>, 'action'> & { action: string };

/** Puts its fields in the address of the page `action`, and changes nothing. */
export const QueryForm = (props: Props) => <NextForm prefetch={false} {...props} />;
