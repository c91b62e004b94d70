'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { addCourse, deleteCourse, saveCourse } from '#lib/server/courses/edit-courses';

export const addCourseAction = adminAction(addCourse);
export const saveCourseAction = adminAction(saveCourse);
export const deleteCourseAction = adminAction(deleteCourse);
