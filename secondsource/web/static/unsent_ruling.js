// Keeps an unsent ruling in the tab's session storage, under its reviewer's name, until the case is resolved.
// The pages work without it.

const form = document.querySelector("#ruling[data-case]");
const resolvedCaseId = document.querySelector("[data-resolved-case]")?.dataset.resolvedCase;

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
