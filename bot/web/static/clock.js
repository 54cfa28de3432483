// The countdown. The server says how long is left, so a wrong clock on this device does no harm.

let view = {};
let since = 0;

function minutes(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function reading() {
  const passed = (Date.now() - since) / 1000;
  const [label, left] = view.countdown;
  if (!view.stopped) return [`${label} in`, left - passed];
  const [held, longest] = view.stopped;
  return passed < longest ? ["Stopped at", held] : [`${label} in`, held + longest - passed];
}

function tick() {
  if (!view.countdown) return;
  const [label, left] = reading();
  for (const clock of document.querySelectorAll("[data-clock]")) {
    clock.textContent = `${label} ${minutes(left)}`;
    clock.classList.toggle("urgent", left < 60);
  }
}

export function setClock(latest) {
  [view, since] = [latest, Date.now()];
  tick();
}

setInterval(tick, 250);
