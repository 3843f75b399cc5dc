// Words that are edited where they stand.

import { el, tell } from "./dom.js";
import { attempt } from "./state.js";

/**
 * An input that saves on Enter or on leaving, and goes back on Escape. `argsOf(text)` gives the arguments
 * of the change `op`; an empty text is null. `show(value)` brings it up to date, but never replaces typed text.
 */
export function editable(attributes, op, argsOf) {
  let saved = "";
  let typedOver = null; // what was saved when the typing began
  let saving = false;
  const input = el("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
    class: `editable ${attributes.class ?? ""}`,
    oninput: () => {
      typedOver ??= saved;
      input.toggleAttribute("data-typed", true);
      input.removeAttribute("aria-invalid");
    },
    // A redraw may move the input and give the focus back, so look a moment later.
    onblur: () => queueMicrotask(() => document.activeElement === input || input.ariaInvalid || commit()),
    onkeydown: (event) => {
      if (event.key === "Enter" && !event.isComposing) commit();
      if (event.key === "Escape") revert();
    },
  });

  function revert() {
    typedOver = null;
    input.value = saved;
    input.removeAttribute("data-typed");
    input.removeAttribute("aria-invalid");
  }

  function refuse(why) {
    typedOver = saved;
    input.setAttribute("aria-invalid", "true");
    tell(why, { error: true });
  }

  async function commit() {
    if (typedOver === null || saving) return;
    const text = input.value.trim();
    if (text === saved || (!text && input.required)) return revert();
    if (typedOver !== saved) {
      return refuse(`This was changed elsewhere to “${saved}”. Press Enter in the field to keep yours, or Escape to keep that.`);
    }
    saving = true;
    try {
      await attempt(op, () => argsOf(text || null));
    } catch (error) {
      return refuse(error.message);
    } finally {
      saving = false;
    }
    if (input.value.trim() === text) return revert();
    typedOver = saved; // the typing went on meanwhile
    if (document.activeElement !== input) commit();
  }

  function show(value) {
    saved = String(value ?? "");
    if (typedOver === null && input.value !== saved) input.value = saved;
  }

  return { input, show };
}

/** Whether keys pressed here belong to a field or a dialog, and not to the page. */
export function takesText(element) {
  return Boolean(element.closest?.('textarea, input:not([type="checkbox"], [type="radio"], [type="range"]), dialog'));
}
