// Talking to the server.

export class Refused extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

// Throws Refused when the study said no. Any other error means that it is worth trying again.
export async function ask(path, options = {}) {
  const response = await fetch(path, { signal: AbortSignal.timeout(60_000), ...options });
  if (response.ok) return response;
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  if (response.status > 500) throw new Error(ours && response.status === 503 ? await response.text() : "");
  throw new Refused(response.status, ours ? await response.text() : `That was refused (${response.status}).`);
}

export async function post(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await ask(path, options)).json();
}

export function pause(seconds) {
  return new Promise((done) => setTimeout(done, 1000 * seconds));
}

export function download([name, text]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
