import { h } from "../dom.js";

/** Radio buttons drawn as one bar. Each choice has a `value` and a `label`. */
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

export const field = (label, props, help) =>
  h("label.field", h("span.label", label), help && h("span.help", help), h("input", props));

/** `onNumber` gets undefined while the field is empty. */
export const numberField = (label, value, onNumber, props = {}) =>
  field(label, {
    type: "number",
    inputmode: "numeric",
    min: 0,
    value,
    oninput: ({ target }) => onNumber(target.value === "" ? undefined : Number(target.value)),
    ...props,
  });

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

export const checkbox = (label, checked, onToggle, help) =>
  h(
    "label.check",
    h("input", { type: "checkbox", checked, onchange: (event) => onToggle(event.target.checked) }),
    h("span", label, help && h("small", help)),
  );

/** One line of text and its button. `onText` may return false to keep what was typed. */
export const textForm = (label, button, onText, props = {}) =>
  h(
    "form.text-form",
    {
      onsubmit: ({ target }) => {
        const input = target.elements.text;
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

export const numberGrid = (values, onPick, current) =>
  h(
    ".number-grid",
    { class: { few: values.length <= 3, some: values.length > 3 && values.length <= 9 } },
    values.map((value) =>
      h("button", { class: { primary: value === current }, onclick: () => onPick(value) }, value),
    ),
  );
