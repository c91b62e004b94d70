import { isSlug } from '#lib/domain/articles/slug';
import type { EditableCourse } from '#lib/domain/courses/course';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { COURSE_COLUMNS } from './queries';

const courses = ({ database }: Admin) =>
  database.from('courses').select(`${COURSE_COLUMNS}, isPublished:is_published, position, version`);

export const getAllCourses = async (admin: Admin) =>
  (await resultOf(courses(admin).order('position').order('id'))) as EditableCourse[];

export const getEditableCourse = async (admin: Admin, id: string) =>
  isSlug(id) ? ((await resultOf(courses(admin).eq('id', id).maybeSingle())) as EditableCourse | null) : null;
