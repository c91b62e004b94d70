export default async function globalTeardown() {
  await globalThis.postgres?.stop();
  console.error(`The database tests ran on ${globalThis.testDatabase}.`);
}
