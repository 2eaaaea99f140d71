// Guards the forms against double clicks. It runs before the body is parsed. The pages work without it.

const DOUBLE_CLICK_MS = 1000;
const DOUBLE_CLICK_PIXELS = 24;
const RESUBMIT_TIMEOUT_MS = 5000;

// The second click of a double click must not submit what the first one displayed: the next page, or a dialog.
let responseShownAt = sessionStorage.getItem("hasSubmitted") ? Date.now() : null;
sessionStorage.removeItem("hasSubmitted");
document.documentElement.classList.toggle("after-submit", responseShownAt !== null);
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

document.addEventListener("input", () => (responseShownAt = null));

// A second submission would be refused, and its error would replace the result of the first.
const enableSubmission = () => document.querySelector(".submitted")?.classList.remove("submitted");

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" || event.submitter?.formMethod === "dialog") return;
  if (event.target.classList.contains("submitted")) return event.preventDefault();
  event.target.classList.add("submitted");
  setTimeout(enableSubmission, RESUBMIT_TIMEOUT_MS);
  if (document.body.dataset.reviewer) sessionStorage.setItem("hasSubmitted", "true");
});
// A stopped request leaves the page in place. A browser without the Navigation API waits for the timeout.
window.navigation?.addEventListener("navigateerror", enableSubmission);
window.addEventListener("pageshow", enableSubmission);
