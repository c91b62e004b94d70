-- Listings and queries go through the same spelling, so that 'West 36th Street' finds 'W 36 St'.
-- Sentence punctuation is dropped from the ends of words; all other punctuation is text.
create function private.search_words(phrase text) returns text[]
language plpgsql immutable as $$
declare
  short_forms constant jsonb := '{
    "street": "st", "str": "st", "avenue": "ave", "av": "ave", "boulevard": "blvd", "road": "rd", "place": "pl",
    "drive": "dr", "lane": "ln", "parkway": "pkwy", "square": "sq", "plaza": "plz", "terrace": "ter",
    "highway": "hwy", "court": "ct", "bway": "broadway", "saint": "st", "fort": "ft",
    "north": "n", "south": "s", "east": "e", "west": "w", "ste": "unit", "suite": "unit", "fl": "floor", "&": "and",
    "first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5", "sixth": "6",
    "seventh": "7", "eighth": "8", "ninth": "9", "tenth": "10", "eleventh": "11", "twelfth": "12"
  }';
  plain text := lower(coalesce(phrase, ''));
  word text;
  words text[] := '{}';
begin
  if plain ~ E'[\n\r\t\u00a0“”''’]' then
    plain := translate(plain, E'\n\r\t\u00a0“”''’', '    ""');
  end if;
  plain := regexp_replace(plain, '(\d)(st|nd|rd|th)\M', '\1', 'g');
  -- A floor's number is joined to the word, so that '5 Ave' does not find every fifth floor.
  plain := regexp_replace(plain, '\m(?:floor|fl) (\d+)\M|\m(\d+) (?:floor|fl)\M(?! \d)', 'floor\1\2', 'g');
  -- Looking behind is slow, so it is done only once the comma or hyphen is found.
  plain := regexp_replace(plain, ',(?<=\w,)|-(?<=[a-z]-)(?=[a-z])', ' ', 'g');
  foreach word in array array_remove(string_to_array(plain, ' '), '') loop
    word := coalesce(nullif(btrim(word, '.,;:!?()"#'), ''), word);
    words := array_append(words, coalesce(short_forms ->> word, word));
  end loop;
  return words;
end
$$;

-- One LIKE pattern for each term, longest first, since the first one picks rows from the index.
-- Numbers and short words match whole, so that '20 Jay' does not find '120 Jay'. A street's name is one term,
-- so that 'Park Ave' does not find 5th Ave in Sunset Park.
create function private.search_patterns(query text) returns text[]
language sql immutable as $$
  select coalesce(array_agg(
    case
      when term ~ '^(floor)?\d+$|^[a-z]{1,2}$|^ave$| ' then '% ' || escaped || ' %'
      when term ~ '^\d|^[a-z]{3}$' then '% ' || escaped || '%'
      else '%' || escaped || '%'
    end
    order by length(term) desc
  ), array['%' || regexp_replace(query, '([\\%_])', '\\\1', 'g') || '%'])
  from
    regexp_matches(array_to_string(private.search_words(query), ' '), '(\w+ (?:st|ave)(?= |$)|\S+)', 'g') as found,
    unnest(found) as term,
    regexp_replace(term, '([\\%_])', '\\\1', 'g') as escaped
$$;

-- An accented letter gives its plain one. Capitals are named too, since what lower() does to them depends on the locale.
create function private.slugify(phrase text) returns text
language sql immutable as $$
  select btrim(left(regexp_replace(lower(plain), '[^a-z0-9]+', '-', 'g'), 80), '-')
  from
    regexp_replace(normalize(phrase, nfd), '[\u0300-\u036f''’]', '', 'g') as unmarked,
    regexp_replace(regexp_replace(replace(unmarked, 'ß', 'ss'), '[Ææ]', 'ae', 'g'), '[Œœ]', 'oe', 'g') as spelled,
    translate(spelled, 'ØøŁłĐđÐðı', 'oollddddi') as plain
$$;
