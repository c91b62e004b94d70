import type { ReactNode } from 'react';
import { Tag } from '#components/ui/tag';
import { searchLabel } from '#lib/domain/alerts/saved-search';
import { dateText } from '#lib/domain/format';
import type { Post } from '#lib/domain/wanted/shapes';

function standing({ state, postedOn, endsOn }: Post) {
  if (!postedOn || !endsOn)
    return state === 'withdrawn' ? 'Discarded. No landlord saw it' : 'Not confirmed, so no landlord sees it yet';
  const end = {
    unconfirmed: '',
    live: `up until ${dateText(endsOn)}`,
    expired: `ended ${dateText(endsOn)}`,
    withdrawn: 'withdrawn',
    removed: 'removed by the leasing desk',
  };
  return `Posted ${dateText(postedOn)} · ${end[state]}`;
}

export const Words = ({ children }: { children: string }) => (
  <blockquote className="border-l-2 border-edge pl-3 text-[0.9375rem] wrap-anywhere whitespace-pre-line">
    {children}
  </blockquote>
);

type Props = { post: Post; as?: 'h2' | 'h3'; about?: ReactNode; children?: ReactNode };

/** A post as any of the three sides sees it. `about` follows its note, and `children` are its spaces and offers. */
export function PostCard({ post, as: Heading = 'h2', about, children }: Props) {
  return (
    <article id={`post-${post.id}`} className="@container scroll-mt-20 rounded-md border bg-surface p-4 sm:p-5">
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 @3xl:grid-cols-[2fr_3fr]">
        <div className="grid grid-cols-1 content-start gap-3">
          <div>
            <Heading className="text-lg leading-snug font-bold wrap-anywhere">
              {searchLabel(post.filters)} {post.isSample && <Tag>Sample</Tag>}
            </Heading>
            <p className="mt-0.5 text-sm text-muted">{standing(post)}</p>
          </div>
          {post.note && <Words>{post.note}</Words>}
          {about}
        </div>
        <div className="grid grid-cols-1 content-start gap-4 empty:hidden">{children}</div>
      </div>
    </article>
  );
}
