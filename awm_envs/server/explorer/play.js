// The Play tab: choosing a task, and starting and closing its episode.

import { api } from "./api.js";
import { field, fill, h, notice, select, words } from "./dom.js";
import { episodeView } from "./episode.js";

// The episode that this tab started. One that it only watches is somebody else's to close.
const STARTED = "awm-envs-episode";

function closeStarted() {
  const id = sessionStorage.getItem(STARTED);
  sessionStorage.removeItem(STARTED);
  return id && api("DELETE", `episodes/${id}`).catch(() => {}); // If this fails, the episode expires.
}

export function playTab(server, world, episodeId) {
  let view = null;
  let latest = 0;
  const family = select({}, [[world.id, "any"], ...world.families.map((name) => [world.env_ids[name], words(name)])]);
  const difficulty = select({}, ["easy", "normal", "hard"], "normal");
  const seed = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, value: 0, required: true });
  const stage = h("div", { class: "stage" });

  /** Keep the episode in the address, so that a reload or a shared link finds it again. */
  function remember() {
    if (!view || !stage.isConnected) return;
    history.replaceState(null, "", `#${new URLSearchParams({ world: world.id, episode: view.id })}`);
  }

  async function open(obtain) {
    const attempt = ++latest;
    view?.stop();
    view = null;
    fill(stage, h("p", { class: "empty" }, "Drawing a task…"));
    try {
      const episode = await obtain(() => attempt === latest);
      if (attempt !== latest) return;
      const opened = await episodeView(server, world, episode);
      if (attempt !== latest) return opened.stop();
      view = opened;
      fill(stage, view.node);
      remember();
    } catch (error) {
      if (attempt === latest) fill(stage, notice(error.message));
    }
  }

  async function create(stillWanted) {
    await closeStarted();
    const episode = await api("POST", "episodes", { env_id: family.value, seed: seed.valueAsNumber, difficulty: difficulty.value });
    if (stillWanted()) sessionStorage.setItem(STARTED, episode.id);
    else await api("DELETE", `episodes/${episode.id}`);
    return episode;
  }

  async function resume() {
    const episode = await api("GET", `episodes/${encodeURIComponent(episodeId)}`);
    if (episode.world_id !== world.id) throw new Error(`That episode is of ${episode.world_id}, not of this world.`);
    const [envId, level, number] = episode.task_id.split(":");
    if (![...difficulty.options].some((option) => option.value === level)) difficulty.append(h("option", {}, level));
    [family.value, difficulty.value, seed.value] = [envId, level, number];
    return episode;
  }

  const submit = (event) => {
    event.preventDefault();
    open(create);
  };
  const next = () => {
    seed.value = Number.isSafeInteger(seed.valueAsNumber + 1) ? seed.valueAsNumber + 1 : 0;
    open(create);
  };
  const node = h("div", { class: "play" },
    h("form", { class: "toolbar", onsubmit: submit },
      field("Task", family), field("Difficulty", difficulty), field("Seed", seed),
      h("button", { class: "primary" }, "Start"), h("button", { type: "button", onclick: next }, "Next seed")),
    stage);

  open(episodeId ? resume : create);
  return {
    node,
    remember,
    episodeId: () => view?.id,
    leave() {
      latest++;
      view?.stop();
    },
  };
}
