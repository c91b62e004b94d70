import sharp from 'sharp';
import { ReaderPool } from '#lib/gateways/reader/reader-pool';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readHeldPhoto } from '#lib/server/photos/held-photos';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { importProbes, plain, upload } from '../../../supabase/tests/browser-import';
import { approveSpace, correctSubmission, declineSubmission } from './review-submission';
import { submitSheet } from './submit-sheet';
import { submitSpace } from './submit-space';
import { forgetSubmittedFiles } from './submitted-files';

const backend = testBackend();
const { sql } = backend;
const { one, mails } = importProbes(backend);
beforeEach(async () => {
  await emptyCatalogue(backend);
  await sql('truncate rate_limits, landlords cascade');
});

const admin = () => ({ email: 'a@example.com', database: serviceClient() });
const sender = { name: 'Lee', company: 'Lee Realty', email: 'lee@example.com', role: 'Owner', consent: true };
const space = { ...sender, address: '20 Jay St', unit: '210', neighborhood: 'DUMBO' };
const picture = (background = 'red') =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();
const sendSheet = async (text) => submitSheet({ ...sender, file: await upload(text) }, new Headers());

describe('a submission', () => {
  test('of a space is stored once, stays private, and loses its photos when declined', async () => {
    const sent = { ...space, photos: [await upload(await picture())] };
    const headers = new Headers({ 'idempotency-key': 'k' });
    const id = await submitSpace(sent, headers);
    expect(await submitSpace(sent, headers)).toBe(id);
    expect(await one('select (select count(*) from listings)::int + (select count(*) from photos)::int')).toBe(0);
    expect((await mails()).map(({ to }) => to.address).sort()).toEqual(['leasing@example.com', 'lee@example.com']);

    const [photo] = await one('select photos from submissions');
    const form = new FormData();
    for (const entry of Object.entries({ ...space, id, version: 1, unit: '310', photo })) form.set(...entry);
    expect((await correctSubmission(admin(), form)).title).toBe('20 Jay St, Unit 310');
    await expect(correctSubmission(admin(), form)).rejects.toThrow('Someone else');
    expect((await readHeldPhoto(photo)).size).toBeGreaterThan(0);

    await declineSubmission(admin(), { id, version: 2, reply: 'We list no retail.' });
    await forgetSubmittedFiles();
    await expect(readHeldPhoto(photo)).rejects.toThrow('no such photo');
    expect(await mails()).toMatchObject([
      { to: { address: 'lee@example.com' }, text: expect.stringContaining('We list no retail.') },
    ]);
  });

  test('that cannot be read is refused at once with its field, and a robot’s is dropped', async () => {
    await expect(submitSpace({ ...space, rent: 'lots' }, new Headers())).rejects.toMatchObject({ field: 'rent' });
    await expect(submitSpace({ ...space, photos: [await upload('text')] }, new Headers())).rejects.toMatchObject({
      field: 'photos',
    });
    await expect(sendSheet('%PDF-1.7')).rejects.toMatchObject({
      field: 'file',
      message: expect.stringContaining('PDF'),
    });
    await expect(sendSheet('Name,Age\nAl,3')).rejects.toThrow('no street addresses');
    await submitSpace({ ...space, website: 'x' }, new Headers());
    expect(await one('select count(*)::int from submissions')).toBe(0);
  });

  test('asks the landlord to try again while the reader is busy', async () => {
    const busy = jest.spyOn(ReaderPool.prototype, 'run').mockResolvedValue({ late: true });
    await expect(sendSheet(plain(1000))).rejects.toMatchObject({ status: 503, field: 'file' });
    busy.mockRestore();
  });
});

describe('a space that is submitted again', () => {
  let desk;
  beforeAll(async () => void (desk = await newAdmin()));

  async function approve(sent, colour) {
    const photos = colour ? [await upload(await picture(colour))] : [];
    const id = await submitSpace({ ...space, ...sent, photos }, new Headers());
    const form = new FormData();
    const [photo = ''] = await one('select photos from submissions where id = $1', [id]);
    for (const entry of Object.entries({ ...space, ...sent, id, version: 1, photo })) form.set(...entry);
    await approveSpace(desk, form);
  }
  const listings = () =>
    sql(`select id, is_public, status, rent, description, image_urls, email, is_direct
      from listings left join listing_contacts on listing_id = id`);
  const approveFirst = () => approve({ rent: '3000', description: 'Lee’s words' }, 'red');
  const fromSheet = (status) =>
    importCsv(
      `Address,Area,Rent,Status,Description,Photo,Email,Role\n20 Jay St #210,DUMBO,3000,${status},Lee’s words,https://example.com/a.jpg,lee@example.com,Owner`,
    );
  const markLeased = () => sql("select private.record_answer(array(select id from listings), 'leased', 'team')");

  test('has the deciding facts that were typed', async () => {
    await expect(submitSpace({ ...space, power: 'lots' }, new Headers())).rejects.toMatchObject({ field: 'power' });
    await approve({ ceilingHeight: '14', power: '100 amps', barredWork: 'kilns' });
    expect(await one('select facts from listings')).toEqual({ ceilingFeet: 14, amps: 100, 'process:kilns': false });
  });

  test('belongs to the landlord who sent it last, whose mail has the link to their workspace', async () => {
    const owner = () => one('select name from landlords where id = (select private.landlord_of(id) from listings)');
    await approveFirst();
    expect(await owner()).toBe('Lee Realty');
    expect((await mails()).find(({ subject }) => subject.endsWith('is listed')).text).toContain('/sign-in/link?token=');
    await markLeased();
    await approve({ email: 'bo@example.net', company: 'Bo Lofts' });
    expect(await owner()).toBe('Bo Lofts');
  });

  test.each([
    ['marked as leased', () => approveFirst().then(markLeased)],
    ['leased in a sheet', () => fromSheet('Leased')],
    ['marked as leased, though still in a sheet', () => fromSheet('Available').then(markLeased)],
    ['deleted', () => approveFirst().then(() => sql("update listings set publication = 'deleted'"))],
    ['withdrawn', () => fromSheet('Available').then(() => importCsv(plain(1000), { confirm: true }))],
  ])('when it was %s keeps its page, and nothing of the earlier sender’s', async (_, before) => {
    await before();
    const id = await one("select id from listings where unit = '210'");
    const listing = async () => (await listings()).find((row) => row.id === id);
    const { image_urls: earlier } = await listing();
    await approve({ rent: '3500', email: 'bo@example.net', role: 'Broker' }, 'blue');
    const now = await listing();
    expect(now).toMatchObject({ is_public: true, status: 'available', rent: 3500, description: null });
    expect(now).toMatchObject({ email: 'bo@example.net', is_direct: false, image_urls: [expect.any(String)] });
    expect(now.image_urls).not.toEqual(earlier);
  });

  test('cannot replace it while it is on offer', async () => {
    await fromSheet('Available');
    await expect(approve({ email: 'bo@example.net' })).rejects.toThrow('already listed');
    expect(await listings()).toMatchObject([{ email: 'lee@example.com' }]);
  });
});
