/** Requests to the server. */

const PATIENCE_MS = 20_000;

export class Offline extends Error {}

export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export function isStale(error) {
  return error instanceof Refused && error.status === 409;
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<any>}
 */
async function request(path, init) {
  let response;
  let text;
  try {
    const signal = init.signal ?? AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(`/api/${path}`, { ...init, signal });
    text = await response.text();
  } catch {
    throw new Offline("Backbone isn't answering.");
  }
  const body = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
  if (!response.ok) throw new Refused(response.status, body.error ?? text);
  return body;
}

/** @param {string} path */
export function get(path) {
  return request(path, {});
}

/**
 * @param {string} path
 * @param {object} body a Blob is sent as it is, and anything else as JSON
 * @param {RequestInit} init
 */
export function post(path, body = {}, init = {}) {
  const isRaw = body instanceof Blob;
  const headers = { "content-type": isRaw ? "text/plain" : "application/json" };
  return request(path, {
    ...init,
    method: "POST",
    headers,
    body: isRaw ? body : JSON.stringify(body),
  });
}
