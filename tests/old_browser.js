// `node old_browser.js FILE...` prints what a TV's Chromium would trip over.
//
// A module is followed through its imports, and boot.js is held to ES5. The page's styles are mostly
// for other pages, so each fault there comes with its selector, for the caller to try on the scoreboard.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { parse } from "acorn";
import * as css from "css-tree";

const CHROMIUM = 79;
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Without these the scoreboard looks the same.
const HARMLESS = ["accent-color", "overflow-wrap: anywhere", "justify-content: start"];
const NEW_UNITS = /^([dsl]v([hwib]|min|max)|cq([hwib]|min|max)|r?lh|v[ib]|r(ex|ch|ic|cap)|cap|ic)$/;
// The data has these under other names.
const NEW_FUNCTIONS = ["color-mix", "light-dark", "oklch", "oklab", "lch", "lab", "hwb", "color"];
const NEW_SYNTAX = ["ChainExpression", "??"];

function isNew(feature) {
  const support = [feature?.__compat?.support.chrome ?? []].flat();
  const plain = support.filter((one) => !one.prefix && !one.alternative_name && !one.flags);
  const since = ({ version_added: version }) => parseFloat(String(version).replace("≤", ""));
  return support.length > 0 && !plain.some((one) => since(one) <= CHROMIUM);
}

const { builtins } = data.javascript;
const language = [...Object.values(builtins), ...Object.values(builtins.Intl)];
const everyday = ["AbortSignal", "Crypto", "Document", "Element"].map((name) => data.api[name]);
const namesIn = (owners, areNew) =>
  owners
    .flatMap((owner) => Object.entries(owner))
    .filter(([, feature]) => isNew(feature) === areNew)
    .map(([name]) => name.replace(/_static$/, ""));
const oldCalls = new Set(namesIn([...language, ...Object.values(data.api)], false));
/** Types are not known here, so a name counts only if nothing old has it too. */
const NEW_CALLS = new Set([
  ...namesIn([...language, ...everyday], true).filter((name) => !oldCalls.has(name)),
  "structuredClone",
]);

function* nodesIn(node) {
  if (node?.type) yield node;
  if (node && typeof node === "object")
    for (const child of Object.values(node)) yield* nodesIn(child);
}

const seen = new Set();

function* scriptFaults(path) {
  if (seen.has(path)) return;
  seen.add(path);
  const file = basename(path);
  const options =
    file === "boot.js" ? { ecmaVersion: 5 } : { ecmaVersion: 11, sourceType: "module" };
  let tree;
  try {
    tree = parse(readFileSync(path, "utf8"), options);
  } catch (error) {
    return yield { file, fault: error.message };
  }
  const own = new Set([...nodesIn(tree)].map((node) => node.id?.name ?? node.local?.name));
  for (const node of nodesIn(tree)) {
    const { type, operator, callee, source, exported } = node;
    if (NEW_SYNTAX.includes(operator ?? type) || (type === "ExportAllDeclaration" && exported))
      yield { file, fault: operator ?? type };
    const called = callee?.property?.name ?? (own.has(callee?.name) ? null : callee?.name);
    if (NEW_CALLS.has(called)) yield { file, fault: `${called}()` };
    if (source?.value) yield* scriptFaults(resolve(dirname(path), source.value));
  }
}

function faultIn({ property, value }) {
  const feature = data.css.properties[property];
  if (HARMLESS.includes(property)) return null;
  if (isNew(feature)) return property;
  const part = css.find(value, ({ type, name, unit }) => {
    if (type === "Dimension") return NEW_UNITS.test(unit);
    if (type === "Function") return NEW_FUNCTIONS.includes(name) || isNew(data.css.types[name]);
    return type === "Identifier" && isNew(feature?.[name]);
  });
  const fault = part && `${property}: ${css.generate(part)}`;
  return HARMLESS.includes(fault) ? null : fault;
}

function styleFaults(path) {
  const faults = [];
  css.walk(css.parse(readFileSync(path, "utf8")), {
    visit: "Rule",
    enter({ prelude, block }) {
      if (this.atrule?.name === "keyframes") return;
      const selector = css.generate(prelude).replace(/::(before|after)/g, ":where(*)");
      const note = (fault) => fault && faults.push({ file: basename(path), fault, selector });
      const isPseudo = ({ type }) => /^Pseudo/.test(type);
      // One unknown selector loses the whole rule.
      const pseudo = css.find(
        prelude,
        (one) => isPseudo(one) && isNew(data.css.selectors[one.name]),
      );
      note(pseudo && `:${pseudo.name}`);
      note(this.atrule && isNew(data.css["at-rules"][this.atrule.name]) && `@${this.atrule.name}`);
      note(
        this.atrule &&
          css.find(this.atrule.prelude ?? prelude, (one) => one.type === "FeatureRange") &&
          "range",
      );
      const understood = new Set();
      for (const one of block.children) {
        const fault = one.type === "Declaration" ? faultIn(one) : "nesting";
        // An earlier value of the same property is its fallback.
        if (!fault) understood.add(one.property);
        else if (!understood.has(one.property)) note(fault);
      }
    },
  });
  return faults;
}

const faultsIn = (path) => (path.endsWith(".css") ? styleFaults(path) : [...scriptFaults(path)]);
console.log(JSON.stringify(process.argv.slice(2).flatMap((path) => faultsIn(resolve(path)))));
