import { randomUUID } from 'node:crypto';

const LOST = [{ id: 'du_1', status: 'lost', amount: 60000, reason: 'fraudulent', dueAt: null }];

/** Each paid $600. Its refunds are [reason, dollars, state]. */
const STORED = [
  {
    name: 'shorted',
    status: 'declined',
    refunds: [
      ['stripe', 100, 'succeeded'],
      ['deposit', 400, 'succeeded'],
    ],
  },
  {
    name: 'retried',
    status: 'approved',
    refunds: [
      ['deposit', 500, 'failed'],
      ['deposit', 500, 'pending'],
    ],
  },
  { name: 'disputed', status: 'submitted', disputes: LOST },
  { name: 'twice', status: 'submitted' },
  { name: 'twice', status: 'submitted' },
];

/** Payments as data format 1 stored them, before there was a ledger. */
export async function storePayments(sql) {
  for (const [index, { name, status, refunds = [], disputes = [] }] of STORED.entries()) {
    const [id, checkout] = [randomUUID(), randomUUID()];
    const answers = {
      firstName: name,
      lastName: 'B',
      email: `${name}@example.com`,
      phone: '718 555 0142',
      buildingAddress: '1 Open St',
    };
    await sql(
      `insert into applications (id, status, brand, answers) values ('${id}', '${status}', 'lofts', '${JSON.stringify(answers)}')`,
    );
    await sql(`insert into application_checkouts (id, application_id, state, fee_cents, deposit_cents, disputes, created_at)
      values ('${checkout}', '${id}', 'paid', 10000, 50000, '${JSON.stringify(disputes)}', '2026-0${index + 1}-15')`);
    for (const [day, [reason, dollars, state]] of refunds.entries())
      await sql(`insert into application_refunds (checkout_id, reason, state, amount_cents, created_at)
        values ('${checkout}', '${reason}', '${state}', ${dollars * 100}, '2026-06-1${day}')`);
  }
}

export async function expectPaymentsInLedger(sql) {
  const rows = await sql(`
    select needs_attention,
      string_agg(concat_ws(' ', line, kind, cents / 100, to_char(posted_at, 'Mon')), ', ' order by line desc, kind) as entries
    from ledger_entries join applications on applications.id = account_id group by applications.id order by min(posted_at)`);
  expect(rows.map((row) => [row.entries, row.needs_attention])).toEqual([
    [
      'fee paid 100 Jan, fee refunded 100 Jun, deposit owed_back 100 Jan, deposit paid 500 Jan, deposit refunded 400 Jun',
      true,
    ],
    ['fee paid 100 Feb, deposit paid 500 Feb, deposit refunding 500 Jun', false],
    ['fee disputed 100 Mar, fee paid 100 Mar, deposit disputed 500 Mar, deposit paid 500 Mar', false],
    ['fee paid 100 Apr, deposit paid 500 Apr', false],
    ['fee owed_back 100 May, fee paid 100 May, deposit owed_back 500 May, deposit paid 500 May', true],
  ]);
  // An upgrade moves no money.
  expect(await sql('select id from refunds where amount_cents > 1')).toHaveLength(4);
}
