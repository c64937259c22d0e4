// @ts-check
// Runs program.js on standard input, or with no arguments only checks its syntax.
// The arguments are `numbers` or `rows`, the function's path, its arguments' roles, and perhaps
// `serve`. For a whole program the path is `-`.
"use strict";

const fs = require("fs");
const stream = require("stream");
const vm = require("vm");

const [itemsType, path, roles, serves] = process.argv.splice(2);
const isWhole = path === "-";
// On a longer row, printing a list at each step would take longer than all the rest.
const LONGEST_PRINTED = 500;
const { readFileSync, readSync } = fs;
const write = process.stdout.write.bind(process.stdout);

/** @param {unknown} error */
function fail(error) {
  const line = error instanceof Error && /program\.js:(\d+)/.exec(error.stack ?? "");
  fs.writeSync(2, `\n#crash#${line ? line[1] : 0} ${String(error).split("\n")[0].slice(0, 2000)}`);
  process.exit(1);
}

/**
 * The program as a function. It first hands out a way to reach its solution, since its example may throw.
 * @returns {Function}
 */
function compiled() {
  const source = readFileSync(`${__dirname}/program.js`, "utf8");
  const reach = path && !isWhole ? `arguments[0](() => ${path.split(".")[0]});` : "";
  const text = `(require, module, exports, console) => async function () {${reach}${source}\n}`;
  return vm.runInThisContext(text, { filename: "program.js" });
}

/**
 * Offers the input in every usual way, those of a browser and of Codeforces too.
 * @param {string} input
 */
function supply(input) {
  const lines = input.split("\n").slice(0, -1);
  const prompt = () => lines.shift() ?? null;
  /** @type {(...values: unknown[]) => unknown} */
  const writeHtml = (...values) => write(values.join("").replace(/<[^>]*>/g, "\n"));
  const document = { write: writeHtml, writeln: (/** @type {unknown} */ value) => writeHtml(value, "\n") };
  Object.assign(globalThis, { prompt, readline: prompt, alert: console.log, print: console.log, document });
  const value = stream.Readable.from([Buffer.from(input)], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: Object.assign(value, { fd: 0 }), configurable: true });
  /** @type {(file: string | number, options: BufferEncoding) => string} */
  const read = (file, options) => readFileSync(file === 0 || file === "/dev/stdin" ? "input.txt" : file, options);
  Object.assign(fs, { readFileSync: read });
}

/**
 * @param {Function} program
 * @param {string} input
 * @returns {Promise<string>}
 */
async function runFunction(program, input) {
  const words = input.slice(input.indexOf("\n")).trim().split(/\s+/);
  /** @type {(...values: unknown[]) => unknown} */
  const log = (...values) => write(values.filter((value) => typeof value === "string").join(""));
  const printer = words.length > LONGEST_PRINTED ? { ...console, log, error: log } : console;
  /** @type {() => any} */
  let reach = () => undefined;
  const own = { exports: {} };
  /** @type {unknown} */
  let thrown;
  await program(require, own, own.exports, printer)((/** @type {() => any} */ way) => (reach = way))
    .catch((/** @type {unknown} */ error) => (thrown = error));
  /** @type {any} */
  let owner, callee;
  try {
    callee = reach();
  } catch (error) {
    throw thrown ?? error;
  }
  for (const name of path.split(".").slice(1)) {
    owner = name in callee ? callee : new callee();
    callee = owner[name];
  }
  /** @type {Record<string, unknown>} */
  const given = { i: itemsType === "numbers" ? words.map(Number) : words, n: words.length, w: words[0].length };
  const answer = Reflect.apply(callee, owner, [...roles].map((role) => given[role]));
  if (answer === undefined || answer === null) {
    return "\n#nothing#\n";
  }
  const isList = typeof answer === "object" && Symbol.iterator in answer;
  const items = isList ? Array.from(/** @type {Iterable<unknown>} */ (answer), String) : [answer];
  return `\n#answer#\n${items.join(itemsType === "numbers" ? " " : "\n")}\n#end#\n`;
}

/** @returns {Promise<void>} */
async function main() {
  const program = compiled();
  const globals = new Set(Object.keys(globalThis));
  while (path && (!serves || readSync(0, Buffer.alloc(1)))) {
    const input = readFileSync("input.txt", "utf8");
    let ending = "";
    supply(isWhole ? input : "");
    if (isWhole) {
      program(require, module, exports, console)().catch(fail);
      await new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve)));
    } else {
      ending = await runFunction(program, input);
    }
    await new Promise((resolve) => write(ending + (serves ? "\n#done#\n" : ""), resolve));
    if (!serves) {
      return;
    }
    // A name that was assigned with no declaration would outlive its input.
    Object.keys(globalThis).forEach((name) => globals.has(name) || Reflect.deleteProperty(globalThis, name));
  }
}

// Node would cut a list short at a hundred items.
const { log } = console;
console.log = (...values) =>
  log(...values.map((it) => (Array.isArray(it) && typeof it[0] === "number" ? `[${it.join(", ")}]` : it)));
process.on("uncaughtException", fail);
main().catch(fail);
