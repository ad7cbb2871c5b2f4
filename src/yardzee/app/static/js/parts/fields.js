import { h } from "../dom.js";

/** @import { Child, Props } from "../nodes.js" */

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
