// Guards the forms against double clicks, and keeps an unsent ruling. The pages work without it.

const DOUBLE_CLICK_MS = 1000;
const DOUBLE_CLICK_PIXELS = 24;

const form = document.querySelector("#ruling[data-case]");
const resolvedCaseId = document.querySelector("[data-resolved-case]")?.dataset.resolvedCase;

// The second click of a double click must not submit what the first one displayed: the next page, or a dialog.
let responseShownAt = sessionStorage.getItem("hasSubmitted") ? Date.now() : null;
sessionStorage.removeItem("hasSubmitted");
document.body.classList.toggle("after-submit", responseShownAt !== null);
let dialogClick = null;

function isSecondClick(event) {
  const isRecent = (time) => time != null && Date.now() - time < DOUBLE_CLICK_MS;
  if (!event.target.closest("[popover]")) return isRecent(responseShownAt);
  return isRecent(dialogClick?.time) && Math.hypot(event.x - dialogClick.x, event.y - dialogClick.y) < DOUBLE_CLICK_PIXELS;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // A click from the keyboard has no count.
  if (!button || event.detail === 0) return;
  if (button.popoverTargetElement) dialogClick = { time: Date.now(), x: event.x, y: event.y };
  else if (button.closest("[data-reviewer] main form[method=post]") && isSecondClick(event)) event.preventDefault();
});

// A second submission would be refused, and its error would replace the result of the first.
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.target.classList.contains("submitted")) event.preventDefault();
  event.target.classList.add("submitted");
  if (document.body.dataset.reviewer) sessionStorage.setItem("hasSubmitted", "true");
});
window.addEventListener("pageshow", () => document.querySelector(".submitted")?.classList.remove("submitted"));

// An unsent ruling stays in the tab's session storage, under its reviewer's name, until the case is resolved.
const getStorageKey = (caseId) => `ruling:${caseId}:${document.body.dataset.reviewer}`;
const readRuling = () => Object.fromEntries(["choice", "other", "note"].map((name) => [name, new FormData(form).get(name)]));

function selectChoice(value) {
  for (const radio of form.querySelectorAll("[name=choice]")) radio.checked = false;
  const radio = [...form.querySelectorAll("[name=choice]")].find((choice) => choice.value === value);
  if (radio) radio.checked = true;
}

if (form?.elements.note) {
  const { other, note } = form.elements;
  const storageKey = getStorageKey(form.dataset.case);

  form.addEventListener("input", ({ target }) => {
    responseShownAt = null;
    // A ruling has one value: either the typed one, or a selected one.
    if (target === other) selectChoice(other.value ? "other" : null);
    else if (target.name === "choice" && target.value !== "other") other.value = "";
    sessionStorage.setItem(storageKey, JSON.stringify(readRuling()));
  });

  const saved = JSON.parse(sessionStorage.getItem(storageKey));
  if (saved) {
    note.value = saved.note;
    if (other) other.value = saved.other;
    selectChoice(saved.choice);
  }
}
if (resolvedCaseId) sessionStorage.removeItem(getStorageKey(resolvedCaseId));
