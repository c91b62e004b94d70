import { isRefusedAddress } from './mail';

test.each([
  ['550 5.1.1 <sender@example.com>: Recipient address rejected: User unknown', true],
  ['550 No such user', true],
  ['452 4.2.2 Mailbox full', false],
  ['550 relay not permitted', false],
  ['550 5.1.0 <desk@example.com>: Sender address rejected: User unknown', false],
  ['553 5.7.1 Not owned by user', false],
])('%j is a final no to the recipient: %s', (response, isFinal) => {
  expect(isRefusedAddress({ command: 'RCPT TO', responseCode: parseInt(response), response })).toBe(isFinal);
});
