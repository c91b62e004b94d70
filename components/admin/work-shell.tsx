import type { ReactNode } from 'react';
import { Form } from '#components/forms/form';
import { ThemeToggle } from '#components/site/theme';
import Toasts from '#components/site/toasts';
import { Wordmark } from '#components/site/wordmark';
import { Link } from '#components/ui/link';
import type { Mark } from '#lib/domain/brand/look';
import type { FormAction } from '#lib/domain/forms/outcome';
import { AreaLinks, type Menu } from './area-links';
import { SignOutButton } from './sign-out-button';

type Props = {
  mark: Mark;
  menu: Menu;
  person: { id: string; email: string };
  signOut: FormAction;
  /** A search box, above the menu. */
  search?: ReactNode;
  children: ReactNode;
};

/** What is around each page of the desk and of a landlord's workspace. */
export function WorkShell({ mark, menu, person, signOut, search, children }: Props) {
  return (
    <div className="flex flex-1 max-md:flex-col">
      <header className="flex flex-wrap items-center gap-x-2 gap-y-2 px-4 py-2 print:hidden max-md:border-b md:sticky md:top-0 md:z-20 md:h-dvh md:w-60 md:shrink-0 md:flex-col md:flex-nowrap md:items-stretch md:gap-y-3 md:border-r md:py-3">
        <Link href="/" className="mr-auto max-md:min-w-0 max-md:flex-1">
          <Wordmark {...mark} />
        </Link>
        {search}
        <AreaLinks {...menu} />
        <Form
          worksWithoutScript
          isRepeatable
          action={signOut}
          className="flex flex-wrap items-center justify-between gap-x-2 text-sm md:mt-auto md:mb-8 md:border-t md:pt-2"
        >
          <div className="min-w-0 md:flex-1">
            <p className="truncate text-muted max-md:hidden">{person.email}</p>
            <SignOutButton userId={person.id} />
          </div>
          <ThemeToggle />
        </Form>
      </header>
      <main className="min-w-0 flex-1 p-4 md:p-8">
        <div className="max-w-6xl">{children}</div>
      </main>
      <Toasts />
    </div>
  );
}
