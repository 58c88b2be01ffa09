// Calls to the server that this page came from.

const TOKEN = "awm-envs-token";

export const setToken = (token) => sessionStorage.setItem(TOKEN, token);

/** The reply's JSON. A refusal is thrown as an Error with the server's `code`. */
export async function api(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (sessionStorage.getItem(TOKEN)) headers.Authorization = `Bearer ${sessionStorage.getItem(TOKEN)}`;
  let response;
  try {
    response = await fetch(path, { method, headers, body: body === undefined ? null : JSON.stringify(body) });
  } catch {
    throw new Error("The server doesn't answer. Is awm-envs serve still running?");
  }
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply;
  throw Object.assign(new Error(reply?.error ?? `The server answered ${response.status}.`), { code: reply?.code });
}
