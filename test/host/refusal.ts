/** An error as Excel would send it. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

export const NOT_MODELLED = "NotModelled";

export function refuse(code: string, message?: string): never {
  throw new Refusal(code, message);
}

/** For whatever the host has no belief about. It fails the test, however the add-in handles the error. */
export function notModelled(what: string): never {
  refuse(NOT_MODELLED, `The test host does not model ${what}`);
}
