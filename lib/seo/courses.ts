import { coursePath, readingMinutes } from '#lib/domain/courses/course';
import type { Course } from '#lib/domain/courses/shapes';
import type { Site } from '#lib/domain/site/site';
import type { StructuredData } from './json-ld';

export const courseData = (site: Site, course: Course): StructuredData => ({
  '@type': 'Course',
  name: course.title,
  description: course.summary,
  url: site.url + coursePath(course.id),
  inLanguage: 'en-US',
  dateModified: course.updatedAt,
  isAccessibleForFree: true,
  provider: { '@type': 'Organization', name: site.name, url: site.url },
  offers: { '@type': 'Offer', category: 'Free', price: 0, priceCurrency: 'USD' },
  hasCourseInstance: {
    '@type': 'CourseInstance',
    courseMode: 'Online',
    courseWorkload: `PT${readingMinutes(course)}M`,
  },
  syllabusSections: course.lessons.map(({ title }) => ({ '@type': 'Syllabus', name: title })),
});
