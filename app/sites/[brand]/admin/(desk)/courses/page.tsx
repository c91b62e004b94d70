import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { COURSE_LIMITS } from '#lib/domain/courses/course';
import type { EditableCourse } from '#lib/domain/courses/shapes';
import { requireAdmin } from '#lib/server/admin/session';
import { getAllCourses } from '#lib/server/courses/admin-queries';
import { addCourseAction } from './actions';

export const metadata = { title: 'Courses' };

const COLUMNS: Column<EditableCourse>[] = [
  {
    heading: 'Course',
    cell: ({ id, title }) => (
      <Link href={`/admin/courses/${id}`} className="link inline-block py-1 font-semibold">
        {title}
      </Link>
    ),
  },
  { heading: 'Status', cell: ({ isPublished }) => (isPublished ? 'Published' : 'Unpublished') },
  { heading: 'Lessons', isNumber: true, isMinor: true, cell: ({ lessons }) => lessons.length },
  { heading: 'Questions', isNumber: true, isMinor: true, cell: ({ quiz }) => quiz.length },
  { heading: 'Changed', isMinor: true, cell: ({ updatedAt }) => <Moment at={updatedAt} /> },
];

export default async function AdminCoursesPage() {
  const courses = await getAllCourses(await requireAdmin());
  return (
    <>
      <PageHeader title="Courses">Open a course to edit its overview, lessons and quiz.</PageHeader>
      <AdminTable label="Courses" rows={courses} columns={COLUMNS} keyOf={({ id }) => id} />
      {courses.length === 0 && (
        <Notice as="h2" icon="notepad" title="No courses yet">
          Give one a title below to start it.
        </Notice>
      )}
      <Form action={addCourseAction} className="mt-6 grid max-w-xl grid-cols-[1fr_auto] items-end gap-2">
        <TextField label="Title of a new course" name="title" maxLength={COURSE_LIMITS.title} />
        <button className="button">Start a course</button>
      </Form>
    </>
  );
}
