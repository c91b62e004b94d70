create or replace function private.slugify(phrase text) returns text
language sql immutable as $$
  select btrim(left(regexp_replace(lower(plain), '[^a-z0-9]+', '-', 'g'), 80), '-')
  from
    regexp_replace(normalize(phrase, nfd), '[\u0300-\u036f''’]', '', 'g') as unmarked,
    regexp_replace(regexp_replace(replace(unmarked, 'ß', 'ss'), '[Ææ]', 'ae', 'g'), '[Œœ]', 'oe', 'g') as spelled,
    translate(spelled, 'ØøŁłĐđÐðı', 'oollddddi') as plain
$$;
