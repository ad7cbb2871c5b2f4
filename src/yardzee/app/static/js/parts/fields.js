import { h } from "../dom.js";
import { say } from "../words.js";
import { iconButton } from "./icons.js";

/** @import { Child, Input, Props } from "../nodes.js" */

/** @template T @typedef {{value: T, label: Child}} Choice */
/** @typedef {Props<HTMLInputElement>} InputProps */

/**
 * Radio buttons drawn as one bar.
 * @template T
 * @param {string} legend @param {readonly Choice<T>[]} choices @param {T | undefined} chosen
 * @param {(value: T) => unknown} onChoose @param {{help?: Child, kind?: string}} [looks]
 */
export const segmented = (legend, choices, chosen, onChoose, { help, kind = "segments" } = {}) =>
  h(
    "fieldset.field",
    h("legend", legend),
    help && h("p.help", help),
    h(
      `.${kind}`,
      choices.map(({ value, label }) =>
        h(
          "label",
          h("input", {
            type: "radio",
            name: legend,
            checked: value === chosen,
            onchange: () => onChoose(value),
          }),
          h("span", label),
        ),
      ),
    ),
  );

/** @param {Child} label @param {InputProps} props @param {Child} [help] */
export const field = (label, props, help) =>
  h("label.field", h("span.label", label), help && h("span.help", help), h("input", props));

/**
 * `onNumber` gets undefined while the field is empty.
 * @param {Child} label @param {number | null | undefined} value
 * @param {(value: number | undefined) => unknown} onNumber @param {InputProps} props
 */
export const numberField = (label, value, onNumber, props = {}) =>
  field(label, {
    type: "number",
    inputmode: "numeric",
    min: 0,
    value,
    oninput: ({ target }) => onNumber(target.value === "" ? undefined : Number(target.value)),
    ...props,
  });

/**
 * @param {Child} label @param {Choice<string>[]} choices @param {string | undefined} chosen
 * @param {(value: string) => unknown} onChoose
 */
export const dropdown = (label, choices, chosen, onChoose) =>
  h(
    "label.field",
    h("span.label", label),
    h(
      "select",
      { value: chosen, onchange: ({ target }) => onChoose(target.value) },
      choices.map(({ value, label: text }) => h("option", { value }, text)),
    ),
  );

/**
 * @param {Child} label @param {boolean | undefined} checked
 * @param {(checked: boolean) => unknown} onToggle @param {Child} [help]
 */
export const checkbox = (label, checked, onToggle, help) =>
  h(
    "label.check",
    h("input", { type: "checkbox", checked, onchange: (event) => onToggle(event.target.checked) }),
    h("span", label, help && h("small", help)),
  );

/**
 * One line of text and its button. `onText` may return false to keep what was typed.
 * @param {string} label @param {Child} button @param {(text: string) => unknown} onText
 * @param {InputProps} props
 */
export const textForm = (label, button, onText, props = {}) =>
  h(
    "form.text-form",
    {
      onsubmit: ({ target }) => {
        const input = /** @type {HTMLInputElement} */ (target.elements.namedItem("text"));
        if (input.value.trim() && onText(input.value.trim()) !== false) input.value = "";
        // Keeps the phone's keyboard up for the next name.
        input.focus();
      },
    },
    h("input", {
      name: "text",
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "words",
      "aria-label": label,
      placeholder: label,
      ...props,
    }),
    h("button", button),
  );

/**
 * @param {number[]} values @param {(value: number) => unknown} onPick
 * @param {number | null} [current]
 */
export const numberGrid = (values, onPick, current) =>
  h(
    ".number-grid",
    { class: { few: values.length <= 3, some: values.length > 3 && values.length <= 9 } },
    values.map((value) =>
      h("button", { class: { primary: value === current }, onclick: () => onPick(value) }, value),
    ),
  );

/**
 * A short number beside its name.
 * @param {Child} label @param {InputProps} props @param {Child} [help]
 */
export const numberLine = (label, props, help) =>
  h(
    "label.setting",
    h("span", label, help && h("small", help)),
    h("input", { type: "number", inputmode: "numeric", ...props }),
  );

/**
 * A number to type or to tap up and down, which never leaves its range. A tap goes to the next
 * multiple of `jump`.
 * @param {string} label @param {number} value
 * @param {{min: number, max: number, step?: number, jump?: number}} range
 * @param {(value: number) => unknown} onNumber @param {Child} [help]
 */
export function stepper(label, value, { min, max, step = 1, jump = step }, onNumber, help) {
  /** @param {number} number */
  const nearest = (number) => Math.min(max, Math.max(min, Math.round(number / step) * step));
  /** @param {Input} event */
  const oninput = ({ target }) => {
    const typed = target.valueAsNumber;
    if (typed === nearest(typed)) onNumber(typed);
  };
  /** @param {Input} event */
  const onchange = ({ target }) => {
    const settled = nearest(target.valueAsNumber || 0);
    target.value = String(settled);
    onNumber(settled);
  };
  return h(
    ".setting",
    h("span", h("bdi", label), help && h("small", help)),
    h(
      ".stepper",
      iconButton("minus", say("Lower: {setting}", { setting: label }), {
        disabled: value <= min,
        onclick: () => onNumber(nearest((Math.ceil(value / jump) - 1) * jump)),
      }),
      h("input", {
        type: "number",
        inputmode: "numeric",
        "aria-label": label,
        min,
        max,
        step,
        value,
        oninput,
        onchange,
      }),
      iconButton("plus", say("Raise: {setting}", { setting: label }), {
        disabled: value >= max,
        onclick: () => onNumber(nearest((Math.floor(value / jump) + 1) * jump)),
      }),
    ),
  );
}

/**
 * A few small numbers, each a tap.
 * @param {string} legend @param {{min: number, max: number}} range @param {unknown} chosen
 * @param {(value: number) => unknown} onChoose @param {Child} [help]
 */
export function numberChoice(legend, { min, max }, chosen, onChoose, help) {
  const choices = Array.from({ length: max - min + 1 }, (_, more) => ({
    value: min + more,
    label: min + more,
  }));
  return segmented(legend, choices, Number(chosen), onChoose, { help });
}

/** A name over a line of small print, as one choice. @param {Child} title @param {Child[]} lines */
export const withDetail = (title, ...lines) => [
  title,
  lines.map((line) => line && [" ", h("small", line)]),
];
