import { notFound } from 'next/navigation';
import { CourseCard } from '#components/courses/course-card';
import { CourseView } from '#components/courses/course-view';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { coursePath, readingMinutes } from '#lib/domain/courses/course';
import { plural } from '#lib/domain/format';
import { courseData } from '#lib/seo/courses';
import { pageMetadata } from '#lib/seo/metadata';
import { getCourse, getCourses } from '#lib/server/courses/queries';
import { getSite } from '#lib/server/site/queries';
import type { SlugProps } from '../../../page-props';

const OTHERS_SHOWN = 3;

export const generateStaticParams = () => [];

async function readCourse({ params }: SlugProps) {
  const { brand, slug } = await params;
  const [site, course] = await Promise.all([getSite(brand), getCourse(slug)]);
  return course ? { site, course, path: coursePath(slug) } : notFound();
}

export async function generateMetadata(props: SlugProps) {
  const { site, course, path } = await readCourse(props);
  return pageMetadata(site, { title: `${course.title}: Free Course`, description: course.summary, path });
}

export default async function CoursePage(props: SlugProps) {
  const [{ site, course, path }, courses] = await Promise.all([readCourse(props), getCourses()]);
  const others = courses.filter(({ id }) => id !== course.id).slice(0, OTHERS_SHOWN);
  return (
    <div className="page">
      <JsonLd data={courseData(site, course)} />
      <Breadcrumbs
        site={site}
        crumbs={[
          { name: 'Free Courses', path: '/courses' },
          { name: course.title, path },
        ]}
      />
      <PlaceHeader title={course.title} lede={course.summary}>
        By {site.name} · Free · {plural(course.lessons.length, 'lesson')} · About{' '}
        {plural(readingMinutes(course), 'minute')}
      </PlaceHeader>
      <CourseView course={course} />
      {others.length > 0 && (
        <section className="mt-14 border-t pt-8">
          <h2 className="title-section mb-5">More free courses</h2>
          <ul className="card-grid">
            {others.map((other) => (
              <CourseCard key={other.id} course={other} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
