import { ArtistCard } from '#components/artists/artist-card';
import { CourseCard } from '#components/courses/course-card';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { KINDS, type ArticleList, type Kind } from '#lib/domain/articles/article';
import type { Artist } from '#lib/domain/artists/shapes';
import type { CourseOutline } from '#lib/domain/courses/course';
import type { Site } from '#lib/domain/site/site';
import { CORNER_CRUMB, CORNER_PAGE } from '#lib/seo/articles';
import { itemList } from '#lib/seo/json-ld';
import { ArticleGrid } from './article-card';
import { LinkedSection } from './linked-section';

const PARTS = [
  { label: KINDS.article.name, href: KINDS.article.path },
  { label: KINDS.tip.name, href: KINDS.tip.path },
  { label: 'Free Courses', href: '/courses' },
  { label: 'NYC Artists', href: '/artists' },
  { label: 'Alerts', href: '/subscribers' },
];
const SHOWN = { article: 3, tip: 6, courses: 3, artists: 3 };

function Newest({ kind, list: { articles } }: { kind: Kind; list: ArticleList }) {
  const { name, description, path } = KINDS[kind];
  if (articles.length === 0) return null;
  return (
    <LinkedSection title={name} note={description} more={{ href: path, label: `All ${kind}s` }}>
      <ArticleGrid articles={articles.slice(0, SHOWN[kind])} isEager={kind === 'article'} />
    </LinkedSection>
  );
}

function Alerts() {
  return (
    <section
      aria-labelledby="alerts"
      className="mt-14 flex flex-wrap items-center justify-between gap-x-10 gap-y-4 rounded-md border bg-surface p-6 sm:p-8"
    >
      <div className="max-w-2xl">
        <h2 id="alerts" className="title-section">
          Hear when a space comes up
        </h2>
        <p className="mt-2 text-muted">
          Get a weekly digest of new spaces, or save any search as an alert for new matches and price drops. There is no
          account, and one click stops the mail.
        </p>
      </div>
      <Link href="/subscribers" className="button button-primary">
        <Icon name="mail" /> Get new spaces by e-mail
      </Link>
    </section>
  );
}

type Props = { site: Site; articles: ArticleList; tips: ArticleList; courses: CourseOutline[]; artists: Artist[] };

export function CornerView({ site, articles, tips, courses, artists }: Props) {
  const parts = PARTS.map(({ label, href }) => ({ name: label, path: href }));
  return (
    <div className="page [&>section:first-of-type]:mt-6">
      <JsonLd data={itemList(site, CORNER_CRUMB.name, parts)} />
      <Breadcrumbs site={site} crumbs={[CORNER_CRUMB]} />
      <PlaceHeader title={CORNER_CRUMB.name} lede={CORNER_PAGE.description}>
        {parts.map(({ name, path }) => (
          <Link key={path} href={path} className="link py-1">
            {name}
          </Link>
        ))}
      </PlaceHeader>
      <Newest kind="article" list={articles} />
      <Newest kind="tip" list={tips} />
      {courses.length > 0 && (
        <LinkedSection
          title="Free Courses"
          note="Short lessons and a quiz, with no sign-up."
          more={{ href: '/courses', label: 'All courses' }}
        >
          <ul className="card-grid">
            {courses.slice(0, SHOWN.courses).map((course) => (
              <CourseCard key={course.id} course={course} />
            ))}
          </ul>
        </LinkedSection>
      )}
      <LinkedSection
        title="NYC Artists"
        note={
          artists.length > 0
            ? 'People who make their work in the city’s studios.'
            : 'No one is listed yet. If you make your work in New York, you can be the first.'
        }
        more={
          artists.length > 0
            ? { href: '/artists', label: 'All artists' }
            : { href: '/artists/submit', label: 'Add your profile' }
        }
      >
        <ul className="card-grid">
          {artists.slice(0, SHOWN.artists).map((artist) => (
            <ArtistCard key={artist.slug} artist={artist} />
          ))}
        </ul>
      </LinkedSection>
      <Alerts />
    </div>
  );
}
