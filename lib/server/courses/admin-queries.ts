import { z } from 'zod';
import { isSlug } from '#lib/domain/articles/slug';
import { editableCourseSchema } from '#lib/domain/courses/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { COURSE_COLUMNS } from './queries';

const courses = ({ database }: Admin) =>
  database.from('courses').select(`${COURSE_COLUMNS}, isPublished:is_published, position, version`);

export const getAllCourses = async (admin: Admin) =>
  resultOf(courses(admin).order('position').order('id'), z.array(editableCourseSchema));

export const getEditableCourse = async (admin: Admin, id: string) =>
  isSlug(id) ? await resultOf(courses(admin).eq('id', id).maybeSingle(), editableCourseSchema.nullable()) : null;
