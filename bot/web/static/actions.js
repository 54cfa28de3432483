// The player's actions wait in a queue that outlives a reload, and each is sent until the server has answered it.

import { $, draw, drawSending, has, trouble } from "./draw.js";
import { Refused, ask, download, pause, post } from "./server.js";

const OFFLINE = "The connection is lost. Trying again: nothing that you have sent will be lost.";

const link = Object.fromEntries(
  [...new URLSearchParams(location.search)]
    .filter(([name]) => /^(PROLIFIC_PID|STUDY_ID|SESSION_ID)$/i.test(name))
    .map(([name, value]) => [name, value.slice(0, 200)]),
);
const queue = JSON.parse(sessionStorage.getItem("queue") ?? "[]");
let taken = [];
let sending = null;
let offline = false;

const page = () => ({ game: has.game, lines: has.lines, link });

function showQueue() {
  sessionStorage.setItem("queue", JSON.stringify(queue));
  document.body.toggleAttribute("data-busy", queue.length > 0);
  drawSending(queue.filter((one) => one.action === "say" && !taken.includes(one.key)).map((one) => one.arg));
}

function setOffline(error) {
  if (error || offline) trouble(error ? (error.name === "Error" && error.message) || OFFLINE : "");
  offline = Boolean(error);
}

function show(view) {
  taken = view.taken;
  showQueue();
  draw(view);
  if (view.file) download(view.file);
}

function giveBack(action) {
  const box = $("board").hidden ? $("screen").querySelector("[name=text]") : $("message");
  if (action.action === "say" && box) box.value = [action.arg, box.value].filter(Boolean).join("\n");
}

async function sendFirst() {
  try {
    const view = await post("/api/act", { ...queue[0], ...page() });
    queue.shift();
    setOffline(null);
    show(view);
  } catch (error) {
    if (!(error instanceof Refused)) {
      setOffline(error);
      return pause(1);
    }
    giveBack(queue.shift());
    setOffline(null);
    showQueue();
    trouble(error.message);
  }
}

async function sendAll() {
  while (queue.length) await sendFirst();
  sending = null;
}

// A message may follow another. A tap while something is on its way is a double tap.
export function act(action) {
  if (queue.length && (action.action !== "say" || !has.game)) return false;
  const key = crypto.getRandomValues(new BigUint64Array(2)).join("-").slice(0, 40);
  queue.push({ ...action, key });
  if (!offline) trouble("");
  showQueue();
  sending ??= sendAll();
  return true;
}

async function catchUp() {
  const before = has.stamp;
  const view = await post("/api/view", page());
  if (has.stamp === before) show(view); // otherwise an action's answer came first, and may be the newer
}

async function news() {
  const { stamp } = await (await ask(`/api/wait?${new URLSearchParams({ stamp: has.stamp })}`)).json();
  await Promise.race([sending, pause(0.3)]); // the answer to this tab's own action usually brings the same
  return stamp !== has.stamp;
}

// Keeps the page in step with other tabs, the clock and the moderators.
export async function follow() {
  for (let stale = true; ; ) {
    try {
      if (stale) await catchUp();
      if (queue.length) sending ??= sendAll();
      else setOffline(null);
      stale = await news();
    } catch (error) {
      setOffline(error);
      stale = true;
      await pause(error instanceof Refused ? 10 : 1 + Math.random());
    }
  }
}
