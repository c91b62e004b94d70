'use server';

import { ARTICLES_ADMIN, editorPath, TAGS_ADMIN } from '#lib/domain/articles/admin-paths';
import type { ArticleSummary } from '#lib/domain/articles/article';
import { readTagEdit, tagEditText } from '#lib/domain/articles/tag-edit';
import { plural } from '#lib/domain/format';
import { adminAction } from '#lib/server/admin/admin-action';
import { cleanUpArticles } from '#lib/server/articles/clean-up-articles';
import { draftFromFigures, draftFromTopic, saveDraft } from '#lib/server/articles/draft-article';
import { retagArticles } from '#lib/server/articles/retag-articles';
import { deleteDraft, saveArticle, savedText, setPicture, setPublication } from '#lib/server/articles/save-article';
import { reprocessThumbnails } from '#lib/server/articles/thumbnails';

const saved = (article: ArticleSummary) => ({
  done: savedText(article),
  href: editorPath(article),
  savedVersion: article.version,
});
const started = (article: ArticleSummary) => ({ ...saved(article), redirect: editorPath(article) });

export const saveArticleAction = adminAction(async (admin, fields, _form, key) =>
  (fields.id ? saved : started)(await saveArticle(admin, fields, key)),
);

export const setPublicationAction = adminAction(async (admin, fields) => saved(await setPublication(admin, fields)));

export const setPictureAction = adminAction(async (admin, fields) => {
  const article = await setPicture(admin, fields);
  return { ...saved(article), done: `The thumbnail of “${article.title}” is saved.` };
});

export const deleteDraftAction = adminAction(async (admin, fields) => ({
  done: `Deleted the draft “${await deleteDraft(admin, fields)}”.`,
  redirect: ARTICLES_ADMIN,
}));

export const draftFromFiguresAction = adminAction(async (admin, { brand, kind, place, angle }) => {
  const choices = new URLSearchParams({ place: String(place), angle: String(angle) });
  return started(
    await saveDraft(admin, await draftFromFigures(String(brand), kind === 'tip' ? kind : 'article', choices)),
  );
});

export const draftFromTopicAction = adminAction(async (admin, fields) => {
  const { article, isCutShort } = await draftFromTopic(admin, fields);
  const outcome = started(article);
  return isCutShort ? { ...outcome, done: `${outcome.done} The model stopped before the end.` } : outcome;
});

export const retagAction = adminAction(async (admin, fields) => {
  const edit = readTagEdit(fields);
  const done = tagEditText(edit, await retagArticles(admin, edit, String(fields.fingerprint)));
  return { done, href: TAGS_ADMIN, redirect: TAGS_ADMIN };
});

export const cleanUpAction = adminAction(async (admin, _fields, form) => ({
  done: `Cleaned up the formatting of ${plural(await cleanUpArticles(admin, form.getAll('chosen')), 'article')}.`,
  href: ARTICLES_ADMIN,
}));

export const reprocessAction = adminAction(async (admin, _fields, form) => {
  const { photos, drawings } = await reprocessThumbnails(admin, form.getAll('chosen'));
  return {
    done: `Reprocessed thumbnails: ${plural(photos, 'photo')} resized and ${plural(drawings, 'new drawing')}.`,
    href: ARTICLES_ADMIN,
  };
});
