// Start-up and routing. The address's fragment holds the view: #world=ID&tab=NAME&episode=ID.

import { api, setToken } from "./api.js";
import { catalogue, welcome } from "./catalogue.js";
import { field, fill, h, notice } from "./dom.js";
import { worldPage } from "./world.js";

const page = document.getElementById("page");

function askForToken(refused) {
  const input = h("input", { type: "password", required: true, pattern: "\\s*[!-~]+\\s*", autocomplete: "off" });
  const submit = (event) => {
    event.preventDefault();
    setToken(input.value.trim());
    start(true);
  };
  fill(page, h("form", { class: "card gate", onsubmit: submit },
    h("h1", {}, "This server needs its token"),
    h("p", { class: "muted" }, "It is the value of AWM_ENVS_TOKEN that the server was started with. Only this tab keeps it."),
    field("Token", input),
    refused && notice("That token is wrong."),
    h("button", { class: "primary" }, "Open the explorer")));
  input.focus();
}

function follow(server, worlds) {
  const sidebar = catalogue(worlds);
  fill(document.getElementById("catalogue"), sidebar.node);
  let open = null;
  let latest = 0;

  async function route() {
    const visit = ++latest;
    const address = new URLSearchParams(location.hash.slice(1));
    const id = address.get("world");
    const episodeId = address.get("episode");
    sidebar.mark(id);
    if (open?.id === id && (!episodeId || episodeId === open.episodeId())) return open.show(address.get("tab"));
    open?.leave();
    open = null;
    document.title = id ? `${id} · awm-envs` : "awm-envs explorer";
    if (!id) return fill(page, welcome(worlds, sidebar.choose));
    try {
      const world = await api("GET", `worlds/${id.split("/").map(encodeURIComponent).join("/")}`);
      if (visit !== latest) return;
      open = worldPage(server, world, episodeId);
      fill(page, open.node);
      open.show(address.get("tab"));
    } catch (error) {
      if (visit === latest) fill(page, notice(error.message));
    }
  }

  addEventListener("hashchange", route);
  route();
}

async function start(tokenWasTyped) {
  try {
    follow(await api("GET", "status"), await api("GET", "worlds"));
  } catch (error) {
    if (error.code === "bad_token") askForToken(tokenWasTyped);
    else fill(page, notice(error.message));
  }
}

start(false);
