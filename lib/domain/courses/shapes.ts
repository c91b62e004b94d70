import { z } from 'zod';

export const lessonSchema = z.object({ id: z.string(), title: z.string(), body: z.string() });
export type Lesson = z.infer<typeof lessonSchema>;

/** `answer` is an index into `choices`. */
export const questionSchema = z.object({
  question: z.string(),
  choices: z.array(z.string()),
  answer: z.number(),
  explanation: z.string(),
});
export type Question = z.infer<typeof questionSchema>;

export const courseSchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  overview: z.string(),
  lessons: z.array(lessonSchema),
  quiz: z.array(questionSchema),
  updatedAt: z.string(),
});
export type Course = z.infer<typeof courseSchema>;

export const editableCourseSchema = courseSchema.extend({
  isPublished: z.boolean(),
  position: z.number(),
  version: z.number(),
});
export type EditableCourse = z.infer<typeof editableCourseSchema>;
