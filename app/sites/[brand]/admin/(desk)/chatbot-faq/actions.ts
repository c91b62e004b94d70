'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { attachQuestion, deleteFaq, dismissQuestions, saveFaq, switchFaq } from '#lib/server/chat/edit-faqs';

export const saveFaqAction = adminAction(saveFaq);
export const switchFaqAction = adminAction(switchFaq);
export const deleteFaqAction = adminAction(deleteFaq);
export const attachQuestionAction = adminAction(attachQuestion);
export const dismissQuestionsAction = adminAction(dismissQuestions);
