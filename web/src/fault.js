/** Something to tell the visitor: an error from Python or the page, as a code with values and a place. */
export class Fault extends Error {
  /**
   * @param {import("./types.js").Problem} problem
   * @param {ErrorOptions} [options]
   */
  constructor(problem, options) {
    super(problem.code, options);
    this.problem = problem;
  }
}
