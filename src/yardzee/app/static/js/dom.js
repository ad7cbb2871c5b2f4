// Pages describe themselves with h(), and the document is patched to match. Elements that stay are
// kept, so a redraw in the middle of a tap loses neither the tap nor the focus.

/** @import { Child, ElementOf, Leaf, PropBag, Props, Tag } from "./nodes.js" */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();
let drawAll = () => {};
let scheduled = false;
/** @type {(() => void)[]} */
const hooks = [];

/**
 * h("button.big", {onclick}, "Start"). Text is always set as text, never parsed.
 * @template {string} S
 * @param {S} selector @param {[(Props<ElementOf<S>> | Child)?, ...Child[]]} rest @returns {Tag}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = rest[0] && rest[0].constructor === Object && !isTag(rest[0]);
  const { class: toggles = {}, ...props } = /** @type {PropBag} */ (hasProps ? rest.shift() : {});
  classes.push(...Object.keys(toggles).filter((name) => toggles[name]));
  if (classes.length) props.class = classes.join(" ");
  return { tag: tag || "div", props, children: leaves(rest) };
}

/** @param {unknown} child @returns {child is Tag} */
const isTag = (child) => typeof child === "object" && child !== null && "tag" in child;

/** @param {unknown} value */
const orBlank = (value) => (value === null || value === undefined ? "" : String(value));

/** @param {unknown[]} children */
const leaves = (children) => /** @type {Leaf[]} */ (children.flat(Infinity));

/** @param {Element} root @param {() => Child} draw */
export function mount(root, draw) {
  drawAll = () => {
    patchChildren(root, leaves([draw()]));
    for (const hook of hooks.splice(0)) hook();
  };
  redraw();
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    drawAll();
  });
}

/** @param {Element} parent @param {Leaf[]} children */
function patchChildren(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = isTag(child) ? elementFor(parent, old, child) : textFor(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.childNodes[children.length].remove();
}

/** @param {Node | undefined} old @param {Exclude<Leaf, Tag>} child */
function textFor(old, child) {
  const text = child === null || child === undefined || child === false ? "" : String(child);
  if (!(old instanceof Text)) return document.createTextNode(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {Element} parent @param {Node | undefined} old @param {Tag} wanted */
function elementFor(parent, old, wanted) {
  const before = old && drawn.get(old);
  const reuse = before && before.tag === wanted.tag && before.props.key === wanted.props.key;
  const isSvg = wanted.tag === "svg" || parent.namespaceURI === SVG;
  const element = reuse
    ? /** @type {Element} */ (old)
    : isSvg
      ? document.createElementNS(SVG, wanted.tag)
      : document.createElement(wanted.tag);
  drawn.set(element, wanted);
  patchChildren(element, wanted.children);
  const had = reuse ? before.props : {};
  for (const name of Object.keys({ ...had, ...wanted.props })) {
    setProp(element, name, wanted.props[name], had[name]);
  }
  if (wanted.props.hook) hooks.push(() => wanted.props.hook(element, !reuse));
  return element;
}

/**
 * @param {PropBag} element @param {string} name
 * @param {PropBag[string]} value @param {PropBag[string]} old
 */
function setProp(element, name, value, old) {
  if (name === "key" || name === "hook") return;
  if (name === "checked") {
    // Only on a change: a redraw can come between a click and its change event.
    if (value !== old) element.checked = Boolean(value);
  } else if (name === "value") {
    // Until it is set, an option's value reads as its text, and would follow a change of that.
    const differs = element.localName === "option" || element.value !== orBlank(value);
    if (value !== old && differs) element.value = orBlank(value);
  } else if (name === "vars") {
    for (const key of Object.keys({ ...old, ...value })) {
      element.style.setProperty(`--${key}`, orBlank(value && value[key]));
    }
  } else if (name.startsWith("on")) {
    element[name] = value ? handle.bind(null, value) : null;
  } else if (value !== old) {
    const flag = typeof value === "boolean" && !name.startsWith("aria-");
    if (value === null || value === undefined || (flag && !value)) element.removeAttribute(name);
    else element.setAttribute(name, flag ? "" : value);
  }
}

/** @param {(event: Event) => unknown} handler @param {Event} event */
async function handle(handler, event) {
  if (event.type === "submit") event.preventDefault();
  redraw();
  try {
    await handler(event);
  } finally {
    redraw();
  }
}
