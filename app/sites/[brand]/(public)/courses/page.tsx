import { CourseCard } from '#components/courses/course-card';
import { ProgressBar } from '#components/courses/progress';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Notice } from '#components/ui/notice';
import { coursePath } from '#lib/domain/courses/course';
import { plural } from '#lib/domain/format';
import { itemList } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { getCourses } from '#lib/server/courses/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

const PAGE = {
  title: 'Free Courses on Leasing in New York',
  description:
    'Short courses on finding, pricing and leasing an office or a studio in New York. Read at your own pace, with no account and nothing to pay.',
  path: '/courses',
};

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

export default async function CoursesPage({ params }: BrandProps) {
  const [site, courses] = await Promise.all([getSite((await params).brand), getCourses()]);
  const items = courses.map(({ id, title }) => ({ name: title, path: coursePath(id) }));
  return (
    <div className="page">
      <JsonLd data={itemList(site, PAGE.title, items)} />
      <Breadcrumbs site={site} crumbs={[{ name: 'Free Courses', path: PAGE.path }]} />
      <PlaceHeader title="Free courses" lede={PAGE.description} />
      <h2 className="sr-only">{plural(courses.length, 'course')}</h2>
      {courses.length === 0 && (
        <Notice icon="notepad" title="There are no courses just now">
          Please look again soon.
        </Notice>
      )}
      <ul className="card-grid">
        {courses.map((course) => (
          <CourseCard key={course.id} course={course}>
            <ProgressBar course={course} />
          </CourseCard>
        ))}
      </ul>
    </div>
  );
}
