import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { CourseEditor } from '#components/courses/course-editor';
import { ActionButton } from '#components/forms/action-button';
import { coursePath } from '#lib/domain/courses/course';
import { requireAdmin } from '#lib/server/admin/session';
import { getEditableCourse } from '#lib/server/courses/admin-queries';
import { deleteCourseAction, saveCourseAction } from '../actions';

export const metadata = { title: 'Edit a course' };

export default async function EditCoursePage({ params }: { params: Promise<{ id: string }> }) {
  const course = (await getEditableCourse(await requireAdmin(), (await params).id)) ?? notFound();
  const { id, title, version, isPublished } = course;
  const actions = (
    <>
      <a
        href={isPublished ? coursePath(id) : `/admin/courses/${id}/preview`}
        target="_blank"
        className="button button-small"
      >
        {isPublished ? 'View on the site' : 'Preview what is saved'}
      </a>
      <ActionButton action={deleteCourseAction} fields={{ id, version }} confirm={`Delete “${title}” for good?`}>
        Delete
      </ActionButton>
    </>
  );
  return (
    <>
      <PageHeader title={title} back={{ href: '/admin/courses', label: 'Courses' }} actions={actions} />
      <CourseEditor key={version} course={course} save={saveCourseAction} />
    </>
  );
}
