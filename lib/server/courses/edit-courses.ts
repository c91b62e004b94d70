import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { slugOf } from '#lib/domain/slug-of';
import { courseSchema, newCourseSchema, requireComplete } from '#lib/domain/courses/course-form';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

type Fields = Record<string, FormDataEntryValue>;

const shownSchema = z.object({ id: z.string(), version: z.coerce.number().int() });
const editorOf = (id: string) => `/admin/courses/${id}`;

export async function addCourse({ database }: Admin, fields: Fields): Promise<Done> {
  const { title } = parseInput(newCourseSchema, fields);
  const id = slugOf(title);
  if (!id) throw new Refusal('The title needs a letter or a digit, to make an address from.', { field: 'title' });
  await resultOf(database.rpc('add_course', { course_id: id, course_title: title }));
  return { done: `Started the course “${title}”.`, href: editorOf(id), redirect: editorOf(id) };
}

export async function saveCourse({ database }: Admin, fields: Fields): Promise<Done> {
  const { id, version } = parseInput(shownSchema, fields);
  const parts: object = JSON.parse(String(fields.parts));
  const { isPublished, ...course } = parseInput(courseSchema, {
    ...fields,
    ...parts,
    isPublished: 'isPublished' in fields,
  });
  if (isPublished) requireComplete(course);
  await resultOf(
    database.rpc('save_course', {
      course_id: id,
      shown_version: version,
      course: { ...course, is_published: isPublished },
    }),
  );
  return {
    done: `Saved the course “${course.title}”${isPublished ? '' : ', unpublished'}.`,
    href: editorOf(id),
    savedVersion: version + 1,
  };
}

export async function deleteCourse({ database }: Admin, fields: Fields): Promise<Done> {
  const { id, version } = parseInput(shownSchema, fields);
  const title = await resultOf(database.rpc('delete_course', { course_id: id, shown_version: version }));
  return { done: `Deleted the course “${title}”.`, redirect: '/admin/courses' };
}
