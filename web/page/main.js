// Starts the page, and switches between its two tabs.
import { Compare } from "./compare.js";
import { byId, fill, sentence } from "./dom.js";
import { Engine } from "./engine.js";
import { Play } from "./play.js";

/** @param {Record<string, { enter?: () => void, leave: () => void }>} panels By id. */
function connectTabs(panels) {
  const ids = Object.keys(panels);

  /** @param {string} chosen */
  function select(chosen) {
    for (const id of ids) {
      byId(id).hidden = id !== chosen;
      byId(`${id}-tab`).tabIndex = id === chosen ? 0 : -1;
      byId(`${id}-tab`).setAttribute("aria-selected", String(id === chosen));
      if (id === chosen) panels[id].enter?.();
      else panels[id].leave();
    }
    byId(`${chosen}-tab`).focus();
  }

  for (const [place, id] of ids.entries()) {
    byId(`${id}-tab`).onclick = () => select(id);
    byId(`${id}-tab`).onkeydown = ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") select(ids[1 - place]);
    };
  }
}

async function start() {
  const engine = new Engine();
  const catalogue = await engine.ask("catalogue");
  engine.stop();
  connectTabs({ play: new Play(catalogue), compare: new Compare(catalogue) });
}

start().catch((problem) =>
  fill(byId("failure"), `${sentence(problem)} Try a recent Chrome, Edge, Firefox or Safari.`),
);
