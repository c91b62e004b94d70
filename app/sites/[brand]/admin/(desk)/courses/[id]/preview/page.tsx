import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { CourseView } from '#components/courses/course-view';
import { requireAdmin } from '#lib/server/admin/session';
import { getEditableCourse } from '#lib/server/courses/admin-queries';

export const metadata = { title: 'Preview of a course' };

export default async function CoursePreviewPage({ params }: { params: Promise<{ id: string }> }) {
  const course = (await getEditableCourse(await requireAdmin(), (await params).id)) ?? notFound();
  return (
    <>
      <PageHeader title={course.title} back={{ href: `/admin/courses/${course.id}`, label: 'Edit the course' }}>
        {course.summary}
      </PageHeader>
      <CourseView course={course} />
    </>
  );
}
