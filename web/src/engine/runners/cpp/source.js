// Rewords a source so that clang reads it as a judge's compiler would. Every line keeps its number.

/** Comments, #include lines, strings and characters. A quote within a number only parts its digits. */
const NOT_CODE =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*include.*|R"([^\s(]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\b\d[\w']*)'(?:\\.|[^'\\\n])*'/gm;

/**
 * The source at the same length, with spaces for all that is not code.
 * @param {string} source
 */
export const codeOf = (source) => source.replace(NOT_CODE, (text) => text.replace(/[^\n]/g, " "));

/**
 * @param {string} source
 * @param {RegExp} pattern global, and sought in the code alone
 * @param {(text: string, match: RegExpExecArray) => string} reword given the match's text in the source
 */
export function replaceInCode(source, pattern, reword) {
  let [result, done] = ["", 0];
  for (const match of codeOf(source).matchAll(pattern)) {
    const end = match.index + match[0].length;
    result += source.slice(done, match.index) + reword(source.slice(match.index, end), match);
    done = end;
  }
  return result + source.slice(done);
}

/**
 * Old compilers take `void main()` and a bare `main()`.
 * @param {string} source
 */
export function withIntMain(source) {
  const typed = replaceInCode(
    source,
    /\bmain(?=\s*\([^()]*\)\s*\{)(?<=(?:^|[;}]|#.*\n)\s*main)/g,
    () => "int main",
  );
  return replaceInCode(typed, /\bvoid(?=\s+main\s*\()/g, () => "int ");
}

const WITH_LONG = /\b(?:(?:unsigned|signed|int|long|double|const)\b[ \t]*)+/g;
const LONG_NUMBER = /(?<![\w.])(?:0x[\da-f']+|0b[01']+|\d[\d']*)u?l(?=u?\b)/gi;
const LONG_FUNCTION = /\b(?:atol|stou?l|strtou?l|__builtin_(?:popcount|clz|ctz|ffs|parity)l)(?=\s*\()/g;
const SIZE_KEPT = /\b(?:int|long|ll|int64_t) +\w+ *= *(?=[\w.[\]]+\.(r?find\w*|size|length)\()/g;

/**
 * A judge's `long` has 64 bits, and WebAssembly's 32. So each becomes a `long long`.
 * @param {string} source
 */
export function withWideLong(source) {
  const isLone = (/** @type {string} */ type) => type.match(/long|double/g)?.join() === "long";
  /** @type {[RegExp, Parameters<typeof replaceInCode>[2]][]} */
  const rules = [
    [WITH_LONG, (text, [type]) => (isLone(type) ? text.replace(/\blong\b/, "long long") : text)],
    [LONG_NUMBER, (text) => text + text.at(-1)],
    [LONG_FUNCTION, (text) => `${text}l`],
    [/\bU?LONG_M(?:AX|IN)\b|\blabs(?=\s*\()/g, (text) => text.replace(/l/i, "$&$&")],
  ];
  // A size of -1, put in a wider variable, would be over four billion.
  if (/\b(?:long|int64_t)\b/.test(source))
    rules.push([
      SIZE_KEPT,
      (text, [, method]) => (method.includes("find") && source.includes("npos") ? text : `${text}(signed)`),
    ]);
  return rules
    .reduce((text, [pattern, reword]) => replaceInCode(text, pattern, reword), source)
    .replace(NOT_CODE, (text) =>
      text[0] === '"' ? text.replace(/(%[-+ #*.\d]*)(?:l|I64)(?=[diuxXo])/g, "$1ll") : text,
    );
}
