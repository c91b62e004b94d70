create table public.import_runs (
  id uuid primary key default gen_random_uuid(),
  source_name text not null,
  source_url text,
  options jsonb not null default '{}',
  is_sample boolean not null default false,
  -- A run from the browser goes mapping, staging, previewed, applying, published. A sync starts at fetching, and stops
  -- at previewed only for a large withdrawal.
  state text not null default 'staging' check (state in (
    'mapping', 'fetching', 'staging', 'previewed', 'applying', 'needs-confirmation', 'published', 'failed', 'discarded',
    'undone'
  )),
  -- Publishing refuses a run whose staging holds any other number of rows.
  expected_rows integer not null default 0,
  -- Skipped rows and warnings, or the cause of a failure.
  report jsonb not null default '{}',
  counts jsonb,
  started_at timestamptz not null default now(),
  finished_at timestamptz,
  -- A removal is a run with no rows, which withdraws its source's. It is deleted when it has.
  origin text not null default 'command' check (origin in ('command', 'browser', 'sync', 'removal', 'undo')),
  -- The run that an undo takes back.
  undoes uuid,
  started_by text,
  -- Rises with each decision on the run, so that a job or a page from before it changes nothing.
  revision integer not null default 1,
  -- The sheet as it was read, in private storage until the run ends.
  sheet_file text,
  sheet_name text,
  -- Each tab's columns, with examples and suggested fields.
  survey jsonb,
  staged_rows integer not null default 0,
  -- A hash of the changes that were shown. Applying stops when they are no longer the changes it would make.
  preview_key text,
  was_stale boolean not null default false,
  is_confirmed boolean not null default false,
  -- The operator means it to stand beside another source that it repeats.
  is_separate boolean not null default false,
  sync_minutes integer,
  submission_id uuid references public.submissions on delete set null,
  landlord_email text,
  -- The landlord whose run it is: a member started it, or it syncs their link.
  landlord_id uuid references public.landlords on delete set null,
  -- A run that waits for the desk is 'previewed', and one that it declined 'discarded'.
  review text check (review in ('waiting', 'approved', 'declined')),
  -- Why it was declined.
  reply text,
  -- Of the rows that needed review.
  sheet_hash numeric,
  -- The waiting run whose leased and dropped spaces this one takes off the market meanwhile.
  ahead_of uuid,
  -- Where private.take_import_step goes on.
  step text not null default 'check',
  step_reached integer not null default 0,
  -- The sum of the hashes of the changes found so far, which becomes preview_key.
  changes_hash numeric not null default 0
);
create index import_runs_recent on public.import_runs (finished_at desc);
create index import_runs_newest on public.import_runs (started_at desc, id);
create index import_runs_by_source on public.import_runs (source_name, started_at desc);
create index import_runs_open on public.import_runs (started_at) where finished_at is null;
create index import_runs_with_file on public.import_runs (finished_at) where sheet_file is not null;
create index import_runs_landlord on public.import_runs (landlord_id, started_at desc) where landlord_id is not null;
create index import_runs_waiting on public.import_runs (started_at) where review = 'waiting';
create index import_runs_submission on public.import_runs (submission_id) where submission_id is not null;
alter table public.import_runs enable row level security;
grant select on public.import_runs to authenticated;
grant all on public.import_runs to service_role;
create policy "admins read" on public.import_runs for select to authenticated using ((select public.is_admin()));

create table public.import_rows (
  run_id uuid not null references public.import_runs on delete cascade,
  position integer not null,
  sheet_row integer not null,
  -- Where a workbook has several.
  sheet_tab text,
  row_key text not null,
  building_key text not null,
  floor_key text not null,
  space_key text not null,
  preference integer not null,
  data jsonb not null,
  -- What its description and amenities state. It is apart from `data`, so that a better reader changes no row.
  text_facts jsonb,
  -- The comparison: which listing this row is, and what publishing would do to it.
  listing_id uuid,
  outcome text not null default 'added' check (outcome in ('added', 'changed', 'unchanged')),
  claimed_at timestamptz not null default 'epoch',
  is_takeover boolean not null default false,
  -- Its listing has other rows too, so private.compare_shared tells what changes.
  is_shared boolean not null default false,
  primary key (run_id, position),
  unique (run_id, row_key)
);
create index import_rows_listing on public.import_rows (run_id, listing_id) where listing_id is not null;
alter table public.import_rows enable row level security;
grant select on public.import_rows to authenticated;
grant all on public.import_rows to service_role;
create policy "admins read" on public.import_rows for select to authenticated using ((select public.is_admin()));

-- What the comparison found, less the unchanged rows. It outlives the staging, as the record of the run.
create table public.import_changes (
  -- Deferred for the same reason as source_rows.source_id.
  run_id uuid not null references public.import_runs on delete cascade deferrable initially deferred,
  outcome text not null check (outcome in ('added', 'changed', 'withdrawn')),
  -- Negative for a shared listing that the sheet has no row for.
  position integer not null,
  sheet_row integer,
  sheet_tab text,
  listing_id uuid,
  space jsonb not null,
  -- Each as {field, before, after, isOverridden}.
  fields jsonb not null default '[]',
  remark text check (remark in ('deleted', 'shared', 'returning', 'takeover', 'withheld')),
  primary key (run_id, outcome, position)
);
alter table public.import_changes enable row level security;
grant select on public.import_changes to authenticated;
grant all on public.import_changes to service_role;
create policy "admins read" on public.import_changes for select to authenticated using ((select public.is_admin()));

create table public.import_problems (
  run_id uuid not null references public.import_runs on delete cascade,
  kind text not null check (kind in ('skipped', 'warning')),
  sheet_row integer not null,
  sheet_tab text,
  -- Tells apart the problems of one row.
  position integer not null,
  heading text,
  message text not null,
  primary key (run_id, kind, sheet_row, position)
);
alter table public.import_problems enable row level security;
grant select on public.import_problems to authenticated;
grant all on public.import_problems to service_role;
create policy "admins read" on public.import_problems for select to authenticated using ((select public.is_admin()));
