import { z } from 'zod';
import { coursePath, outlineOf } from '#lib/domain/courses/course';
import { courseSchema } from '#lib/domain/courses/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

export const COURSE_COLUMNS = 'id, title, summary, overview, lessons, quiz, updatedAt:updated_at';

const published = () => anonClient().from('courses').select(COURSE_COLUMNS);

/** Every published course, in the operator's order. */
export const getCourses = cached('courses', 'courses', async () =>
  (await resultOf(published().order('position').order('id'), z.array(courseSchema))).map(outlineOf),
);

export const getCourse = cached('course', 'courses', async (id: string) =>
  resultOf(published().eq('id', id).maybeSingle(), courseSchema.nullable()),
);

export const getCourseSitemapEntries = async () =>
  (await getCourses()).map(({ id, updatedAt }) => ({ path: coursePath(id), changedAt: updatedAt }));
