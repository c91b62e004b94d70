-- A restore reads the first before it replaces the rows, and gives that to the second afterwards.

create function private.ended_shortlist_links() returns jsonb
language sql stable as $$
  select jsonb_agg(to_jsonb(shortlists) || jsonb_build_object(
    'owners', array(select list_key from public.shortlist_browsers where shortlist_id = id and is_owner)
  ))
  from public.shortlists where greatest(owner_round, editor_round, viewer_round) > 1
$$;

create function private.end_shortlist_links_again(ended jsonb) returns void
language sql as $$
  delete from public.shortlist_browsers
  using public.shortlists, jsonb_to_recordset(ended) as later (id uuid, owner_round integer, owners jsonb)
  where shortlists.id = shortlist_id and later.id = shortlist_id and shortlists.owner_round < later.owner_round
    and is_owner and not owners ? list_key;
  -- The browser that replaced the owner's link may be newer than the backup.
  insert into public.shortlist_browsers (shortlist_id, list_key, is_owner, editor_round)
  select id, jsonb_array_elements_text(owners), true, 0
  from jsonb_to_recordset(ended) as later (id uuid, owner_round integer, owners jsonb) join public.shortlists using (id)
  where shortlists.owner_round < later.owner_round
  on conflict (shortlist_id, list_key) do update set is_owner = true;
  update public.shortlists set
    owner_round = greatest(shortlists.owner_round, later.owner_round),
    editor_round = greatest(shortlists.editor_round, later.editor_round),
    viewer_round = greatest(shortlists.viewer_round, later.viewer_round),
    has_editor_link = case when shortlists.editor_round < later.editor_round then later.has_editor_link else shortlists.has_editor_link end,
    has_viewer_link = case when shortlists.viewer_round < later.viewer_round then later.has_viewer_link else shortlists.has_viewer_link end
  from jsonb_populate_recordset(null::public.shortlists, ended) as later where later.id = shortlists.id;
$$;
