import { tagPreviewSchema } from '#lib/domain/articles/shapes';
import type { TagEdit } from '#lib/domain/articles/tag-edit';
import { MAX_TAGS } from '#lib/domain/articles/tags';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

export const previewRetag = async ({ database }: Admin, edit: TagEdit) =>
  resultOf(database.rpc('preview_retag', { edit, max_tags: MAX_TAGS }), tagPreviewSchema);

/** Applies the preview that had this fingerprint, and gives how many articles changed. */
export const retagArticles = ({ database }: Admin, edit: TagEdit, fingerprint: string) =>
  resultOf(database.rpc('retag_articles', { edit, max_tags: MAX_TAGS, fingerprint }));
