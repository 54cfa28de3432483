// Putting the server's HTML in place. What hasn't changed is left alone, along with anything typed into it.

import { setClock } from "./clock.js";

export const $ = (id) => document.getElementById(id);
export const has = { game: 0, lines: 0, stamp: "" };

const drawn = new Map();

function put(id, html) {
  if (drawn.get(id) === html) return false;
  drawn.set(id, html);
  $(id).innerHTML = html;
  return true;
}

export function trouble(text) {
  $("trouble").textContent = text;
}

// The end of the chat is shown, unless that would hide the start of the newest reply.
function scrollTo(line) {
  $("talk").scrollTop = line ? Math.min($("talk").scrollHeight, line.offsetTop - 12) : $("talk").scrollHeight;
}

// When the chat's room changes, as under a phone's keyboard, its lower edge stays where it was.
let room = 0;
new ResizeObserver(() => {
  const lost = room - $("talk").clientHeight;
  if (lost > 0) $("talk").scrollTop += lost;
  room = $("talk").clientHeight;
}).observe($("talk"));

function drawGame(view) {
  const log = $("log");
  if (view.game !== has.game) log.replaceChildren();
  const fresh = view.lines.slice(Math.max(0, log.children.length - view.known));
  log.insertAdjacentHTML("beforeend", fresh.join(""));
  const changed = Object.keys(view.regions).filter((id) => put(id, view.regions[id]));
  room = $("talk").clientHeight;
  if (changed.includes("shelf")) $("shelf").querySelector("ul")?.scrollTo(1e6, 1e6);
  if (fresh.length) scrollTo([...log.children].slice(-fresh.length).findLast((one) => one.matches(".own + .theirs")));
  else if (changed.includes("controls")) scrollTo();
  if (view.dialog) {
    $("aside").innerHTML = view.dialog;
    $("aside").showModal();
  }
  document.title = "Your game · RecQuest";
  put("screen", "");
  const lostFocus = document.activeElement === document.body || view.game !== has.game;
  if (lostFocus) $(matchMedia("(hover: hover)").matches ? "message" : "talk").focus({ preventScroll: true });
}

function drawScreen(view) {
  closeDialogs();
  $("log").replaceChildren();
  if (!put("screen", view.regions.screen)) return;
  const title = $("screen").querySelector("h1");
  document.title = title.textContent === "RecQuest" ? "RecQuest" : `${title.textContent} · RecQuest`;
  scroll(0, 0);
  ($("screen").querySelector("[name=text]") ?? title).focus({ preventScroll: true });
}

export function draw(view) {
  [$("board").hidden, $("screen").hidden] = [!view.game, Boolean(view.game)];
  for (const [id, html] of Object.entries(view.frame)) put(id, html);
  (view.game ? drawGame : drawScreen)(view);
  Object.assign(has, { game: view.game, lines: $("log").children.length, stamp: view.stamp });
  setClock(view);
}

// Messages that are on their way are shown at once.
export function drawSending(texts) {
  const lines = texts.map((text) => {
    const line = $("unsent").content.firstElementChild.cloneNode(true);
    line.querySelector("p").textContent = text;
    return line;
  });
  $("sending").replaceChildren(...lines);
  $("controls").hidden = lines.length > 0;
  if (lines.length) scrollTo();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}
