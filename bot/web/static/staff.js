// The moderators' page: commands run in place, and the status keeps itself up to date.

import { ask, download, pause } from "./server.js";

const REFRESH_SECONDS = 5;
const NO_ANSWER = "The study didn't answer. Look in the audit log before you try that again.";

const live = document.getElementById("live");
let shown = "";

async function refresh() {
  const stale = document.getElementById("stale");
  try {
    const html = await (await ask("/staff/status")).text();
    if (html !== shown) live.innerHTML = shown = html;
    stale.textContent = "";
  } catch (error) {
    stale.textContent = error.status ? error.message : "The study can't be reached, so this is out of date.";
  }
}

function offer(result, file) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: `Save ${file[0]}` });
  button.addEventListener("click", () => download(file));
  result.append(button);
  if (file[0].endsWith(".csv")) download(file);
}

async function run(form, path, body) {
  const result = form.querySelector(".result");
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  try {
    const answer = await (await ask(path, { method: "POST", body })).json();
    result.innerHTML = answer.html;
    result.classList.remove("refused");
    if (answer.file) offer(result, answer.file);
  } catch (error) {
    result.textContent = error.status ? error.message : NO_ANSWER;
    result.classList.add("refused");
  }
  form.ariaBusy = "false";
  result.scrollIntoView({ block: "nearest" });
  refresh();
}

for (const form of document.querySelectorAll("[data-admin]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (!button.dataset.sure || confirm(button.dataset.sure)) run(form, button.formAction, new FormData(form, button));
  });
  form.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.action) run(form, `/staff/admin/${dataset.action}`, new URLSearchParams({ who: dataset.arg }));
  });
}

const who = document.querySelector("[name=who]");
if (who && location.hash) {
  who.value = location.hash.slice(1);
  who.form.requestSubmit(who.form.querySelector(".main"));
}

while (live) {
  await pause(REFRESH_SECONDS);
  if (!document.hidden) await refresh();
}
