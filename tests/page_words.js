// `node page_words.js SCRIPT...` prints, for each script, its faults and how many texts it says.

import { readFileSync } from "node:fs";
import * as ts from "typescript/ast";
import { API } from "typescript/sync";

/** How many literals each call begins with. */
const LITERALS = new Map(Object.entries({ say: 1, sayParts: 1, sayAs: 2, sayCount: 2 }));
const PROSE = /^\W*[A-Z][a-z]|\w[,.:]? [a-z]{2}|(^|\{\})('s|[,.:])? [a-z]{2}/;
const NOT_PROSE = /^(Yardzee|Content-Type|Backspace|Enter|Apple|[A-Za-z]+Error|(GET|POST) .*)$/;
// A TypeError is a slip in the code, and is worded for whoever mends it.
const NOT_FOR_PEOPLE = ["TypeError", "querySelector", "closest", "matchMedia"];
const MARKUP = /\w="/;
const SHOWN_PROPS = ["aria-label", "title", "placeholder", "alt", "label"];

const calleeOf = ({ expression }) => expression?.name?.text ?? expression?.text;
const isCall = (node) => ts.isCallExpression(node) || ts.isNewExpression(node);

function textOf(node) {
  if (ts.isStringLiteral(node) || ts.isNoSubstitutionTemplateLiteral(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return "";
  return [node.head, ...node.templateSpans.map((span) => span.literal)]
    .map(({ text }) => text)
    .join("{}");
}

/** Where h() draws it, even one small word is prose. */
function isShown(node) {
  const { parent } = node;
  const isChoice =
    ts.isBinaryExpression(parent) && /&&|\|\||\?\?/.test(parent.operatorToken.getText());
  if (isChoice || ts.isConditionalExpression(parent)) return isShown(parent);
  if (ts.isPropertyAssignment(parent))
    return node !== parent.name && SHOWN_PROPS.includes(parent.name.text);
  return isCall(parent) && calleeOf(parent) === "h" && node !== parent.arguments[0];
}

function faultIn(call) {
  const [callee, given] = [calleeOf(call), [...call.arguments]];
  const literals = given.splice(0, LITERALS.get(callee));
  if (!literals.every(ts.isStringLiteral)) return "Not a plain literal";
  const optional = callee === "sayCount" ? ["count"] : [];
  const sorted = (names) => String([...new Set([...names, ...optional])].sort());
  const fields = given[optional.length]?.properties?.map(({ name }) => name?.text) ?? [];
  const fits = ({ text }) => sorted(text.match(/(?<=\{)\w+(?=\})/g) ?? []) === sorted(fields);
  return !literals.slice(callee === "sayAs" ? 1 : 0).every(fits) && "Wrong fields";
}

function check(node, found) {
  const text = MARKUP.test(textOf(node)) ? "" : textOf(node);
  const isProse = PROSE.test(text) || (/[a-z]/.test(text) && isShown(node));
  if (isProse && !NOT_PROSE.test(text)) found.faults.push(`Prose: ${text}`);
  const callee = isCall(node) && calleeOf(node);
  if (LITERALS.has(callee)) {
    const fault = faultIn(node);
    if (fault) found.faults.push(`${fault}: ${node.getText()}`);
    found.said++;
    for (const field of [...node.arguments].slice(LITERALS.get(callee))) check(field, found);
  } else if (!NOT_FOR_PEOPLE.includes(callee))
    node.forEachChild((child) => void check(child, found));
  return found;
}

const api = new API();
const parsed = (path) => api.createSourceFile(path, readFileSync(path, "utf8")).sourceFile;
const results = process.argv.slice(2).map((path) => check(parsed(path), { faults: [], said: 0 }));
api.close();
console.log(JSON.stringify(results));
