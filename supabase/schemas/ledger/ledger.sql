-- What happened to money, by line. Rows are only added: a negative one takes back an earlier one, as when a refund that
-- had succeeded fails. Every figure that anyone is shown is a sum of these.
create table public.ledger_entries (
  id uuid primary key default gen_random_uuid(),
  -- What was paid for: an application or a promotion.
  account_id uuid not null,
  payment_id uuid not null,
  line text not null check (line in ('fee', 'deposit', 'promotion')),
  -- 'refunding' is on its way, 'disputed' was taken by the payer's bank, and 'owed_back' should go back and has not.
  kind text not null check (kind in ('paid', 'refunding', 'refunded', 'disputed', 'owed_back')),
  -- The refund or dispute behind it, if any.
  source text not null default '',
  cents integer not null check (cents <> 0),
  posted_at timestamptz not null default now()
);
create index ledger_by_account on public.ledger_entries (account_id);
create index ledger_by_payment on public.ledger_entries (payment_id);
alter table public.ledger_entries enable row level security;
grant select on public.ledger_entries to authenticated;
grant all on public.ledger_entries to service_role;
create policy "admins read" on public.ledger_entries for select to authenticated using ((select public.is_admin()));

-- What is left of each line of a payment. `balancesOf` has the same sum.
create function private.balances(payment uuid) returns table (line text, held integer, owed_back integer)
language sql stable as $$
  select line,
    greatest(0, sum(case kind when 'paid' then cents when 'owed_back' then 0 else -cents end))::integer,
    coalesce(sum(cents) filter (where kind = 'owed_back'), 0)::integer
  from public.ledger_entries where payment_id = payment group by line
$$;

create function private.is_owed_back(account uuid) returns boolean
language sql stable as $$
  select coalesce(sum(cents), 0) > 0 from public.ledger_entries where account_id = account and kind = 'owed_back'
$$;

-- Stripe knows an amount, and not its line. It goes to the line that was `named`, or else to a line of just that
-- price, or else to the first with room for all of it. One too large for any line is taken from the last backwards.
create function private.share_out(amount integer, named integer, paid integer[], room integer[]) returns integer[]
language plpgsql immutable as $$
declare
  shares integer[] := array_fill(0, array[cardinality(paid)]);
  places integer[] := array(
    select place from generate_subscripts(paid, 1) as place
    order by place is not distinct from named desc, room[place] >= amount desc, paid[place] = amount desc,
      case when room[place] >= amount then place else -place end
  );
  place integer;
begin
  foreach place in array places loop
    shares[place] := least(amount, greatest(room[place], 0));
    amount := amount - shares[place];
  end loop;
  -- A bank can take back what was refunded already.
  shares[places[1]] := shares[places[1]] + amount;
  return shares;
end
$$;

-- A failed refund is owed until later ones make it up. `moves` is as in post_payment.
create function private.unreturned(moves jsonb, of_line text) returns integer
language plpgsql stable as $$
declare
  owed integer := 0;
  step integer;
begin
  for step in
    select change
    from jsonb_to_recordset(moves) as move (line text, cents integer, made_at timestamptz, failed_at timestamptz),
      lateral (values (made_at, -cents), (failed_at, cents)) as steps (at, change)
    where line = of_line and at is not null order by at, change
  loop
    owed := greatest(0, owed + step);
  end loop;
  return owed;
end
$$;

-- Adds whatever entries bring the ledger to the payment's present state, so a repeat adds none.
-- `returned` is [{source, kind, line, cents, made_at, failed_at}]: its refunds and disputes, in the order in which they
-- claim a line. A failed refund has the kind 'failed'. What is left of `unwanted` lines is owed back.
create function private.post_payment(
  account uuid, payment uuid, lines text[], paid integer[], returned jsonb, unwanted text[]
) returns void
language plpgsql as $$
declare
  room integer[] := paid;
  moves jsonb := '[]';
  item jsonb;
  shares integer[];
begin
  for item in select jsonb_array_elements(returned) loop
    shares := private.share_out(
      (item ->> 'cents')::integer, array_position(lines, item ->> 'line'), paid,
      case when item ->> 'kind' = 'failed' then paid else room end
    );
    for place in 1..cardinality(lines) loop
      moves := moves || (item || jsonb_build_object('line', lines[place], 'cents', shares[place]));
      room[place] := room[place] - case when item ->> 'kind' = 'failed' then 0 else shares[place] end;
    end loop;
  end loop;

  insert into public.ledger_entries (account_id, payment_id, line, kind, source, cents)
  select account, payment, line, kind, source, sum(cents) from (
    select line, 'paid' as kind, '' as source, cents from unnest(lines, paid) as bought (line, cents)
    union all
    select line, kind, source, cents
    from jsonb_to_recordset(moves) as move (line text, kind text, source text, cents integer) where kind <> 'failed'
    union all
    select line, 'owed_back', '',
      case when line = any (unwanted) then held else least(held, private.unreturned(moves, line)) end
    from unnest(lines, room) as kept (line, held) where held > 0
    union all
    select line, kind, source, -cents from public.ledger_entries where payment_id = payment
  ) as differences
  group by line, kind, source having sum(cents) <> 0;
end
$$;
