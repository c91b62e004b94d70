/** An outside service's failure that may pass. `waitSeconds` is what it asked for, if it did. */
export class ServiceUnavailable extends Error {
  constructor(
    message: string,
    readonly isThrottled = false,
    readonly waitSeconds = 0,
  ) {
    super(message);
  }
}
