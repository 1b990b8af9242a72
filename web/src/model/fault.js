/** Something to tell the visitor: an error from Python or the page, as a code with values and a place. */
export class Fault extends Error {
  /**
   * @param {import("../types.js").InputError} error
   * @param {ErrorOptions} [options]
   */
  constructor(error, options) {
    super(error.code, options);
    this.error = error;
  }
}
