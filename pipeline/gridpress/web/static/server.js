// Requests to the server, and the events that it sends.

const token = document.querySelector('meta[name="token"]');
const handlers = new EventTarget();
const RETRY_MS = 1500;
const FORBIDDEN = 403;
const STOPPING = 503;
const NO_ANSWER = "Gridpress does not answer. Is it still running?";

export function get(path, { signal } = {}) {
  return request(path, { cache: "no-store", signal });
}

export async function post(path, body = {}) {
  const send = () => {
    const headers = { "Content-Type": "application/json", "X-Gridpress-Token": token.content };
    return request(path, { method: "POST", headers, body: JSON.stringify(body) });
  };
  try {
    return await send();
  } catch (error) {
    // The server may have been started again unnoticed, as while this tab was hidden.
    if (error.status !== FORBIDDEN || !(await renewToken())) throw error;
    return send();
  }
}

/** The JSON of an answer. A refusal is thrown as an Error with the server's words and its `status`. */
async function request(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch {
    options.signal?.throwIfAborted();
    throw new Error(NO_ANSWER);
  }
  const answer = await response.json().catch(() => null);
  options.signal?.throwIfAborted();
  if (response.ok) return answer;
  if (response.status === STOPPING) throw new Error(NO_ANSWER);
  const error = new Error(answer?.error ?? `Gridpress could not do that (error ${response.status}).`);
  throw Object.assign(error, { status: response.status });
}

/** Hear events of one type: the server's own, "connected" or "gone". Returns a function that stops it. */
export function onEvent(type, handler) {
  const listener = (event) => handler(event.detail);
  handlers.addEventListener(type, listener);
  return () => handlers.removeEventListener(type, listener);
}

function emit(event) {
  handlers.dispatchEvent(new CustomEvent(event.type, { detail: event }));
}

let source = null;

/** Listen for as long as the page is in sight. A browser allows six connections, which hidden tabs would use up. */
export function listen() {
  document.addEventListener("visibilitychange", connect);
  connect();
}

function connect() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource("/api/events");
  source.onopen = () => emit({ type: "connected" });
  source.onmessage = (message) => emit(JSON.parse(message.data));
  source.onerror = () => {
    source.close();
    emit({ type: "gone" });
    setTimeout(reconnect, RETRY_MS);
  };
}

async function reconnect() {
  if (await renewToken()) connect();
  else setTimeout(reconnect, RETRY_MS);
}

/** Each run has its own token. Fetching the new one spares a reload, which would lose what is being typed. */
async function renewToken() {
  try {
    const page = await (await fetch("/", { cache: "no-store" })).text();
    token.content = page.match(/name="token" content="([^"]+)"/)[1];
    return true;
  } catch {
    return false;
  }
}
