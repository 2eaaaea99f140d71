// Keyboard shortcuts. The pages work without them. An element names its key in data-key.

const isTextBox = (element) => element.matches("select, input:not([type=radio])");

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return document.activeElement.blur();
  // Key repeat must not resolve several cases.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (isTextBox(event.target)) {
    if (event.key === "Enter" && !event.isComposing && event.target.closest("#ruling")) event.target.blur();
    return;
  }

  // An open dialog covers the page, so only its own keys apply.
  const dialog = document.querySelector(":popover-open");
  const rows = dialog ? [] : [...document.querySelectorAll(".queue a")];
  const step = { j: 1, k: -1 }[event.key];
  if (rows.length && step) return rows[rows.indexOf(document.activeElement) + step]?.focus();

  const target = [...document.querySelectorAll("[data-key]")].findLast(
    (element) => element.dataset.key === event.key && element.closest("[popover]") === dialog,
  );
  if (!target || event.repeat) return;
  event.preventDefault();
  const isConfirmed = document.activeElement === target || !target.hasAttribute("data-confirm");
  target.focus();
  if (isConfirmed && !isTextBox(target)) target.click();
});

// Tab, Space and Enter must not reach the controls behind an open dialog either.
for (const dialog of document.querySelectorAll("[popover]")) {
  dialog.addEventListener("beforetoggle", (event) => {
    for (let element = dialog; element !== document.body; element = element.parentElement) {
      for (const sibling of element.parentElement.children) {
        sibling.inert = event.newState === "open" && sibling !== element;
      }
    }
  });
}
