// The player's page: taps, keys and forms become actions.

import { act, follow } from "./actions.js";
import { $, closeDialogs } from "./draw.js";
import { post } from "./server.js";

function compare(place) {
  $("comparison").showModal();
  $("table").querySelectorAll("thead th")[place - 1]?.scrollIntoView({ block: "nearest", inline: "end" });
}

async function forget(question) {
  if (!confirm(question)) return;
  await post("/api/forget", {});
  sessionStorage.clear();
  location.reload();
}

document.addEventListener("click", ({ target, detail }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (data.key && detail > 1) return; // the second half of a double click would answer the next statement
  if ("close" in data || (data.action && act({ action: data.action, arg: data.arg }))) closeDialogs();
  if ("compare" in data) compare(Number(data.compare));
  if (data.forget) forget(data.forget);
});

function actionOf(form, submitter) {
  const fields = new FormData(form, submitter);
  const values = [...fields].filter(([name]) => name.startsWith("value.")).map(([name, one]) => [name.slice(6), one]);
  return {
    action: form.dataset.action,
    arg: fields.get("text") ?? form.dataset.arg,
    picked: fields.getAll("picked"),
    values: Object.fromEntries(values),
  };
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.elements.text?.value.trim() === "" || !act(actionOf(form, event.submitter))) return;
  closeDialogs();
  if (form.elements.text) form.reset();
  sessionStorage.setItem("draft", $("message").value);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (key === "Enter" && target.name === "text" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    target.form.requestSubmit();
  }
  const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea"));
  if (plain && /^[1-9]$/.test(key)) $("screen").querySelector(`[data-key="${key}"]`)?.click();
});

// A menu takes at least one pick, and no more than it says.
document.addEventListener("change", ({ target }) => {
  if (!target.form?.dataset.most) return;
  const boxes = [...target.form.querySelectorAll("input")];
  const picks = boxes.filter((box) => box.checked).length;
  for (const box of boxes) box.disabled = !box.checked && picks >= target.form.dataset.most;
  target.form.querySelector("button").disabled = !picks;
});

$("enlarge").addEventListener("click", ({ target }) => {
  const large = target.ariaExpanded !== "true";
  [target.ariaExpanded, target.textContent] = [large, large ? "Less" : "More"];
});

$("message").value = sessionStorage.getItem("draft") ?? "";
$("message").addEventListener("input", () => sessionStorage.setItem("draft", $("message").value));

follow();
