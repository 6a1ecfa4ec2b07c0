// The Compare tab. One engine plays the match, while another finds the odds and the defeats.
/** @import { Catalogue } from "./answers.js" */
/** @import { Plan } from "./compare_settings.js" */
/** @import { Child } from "./dom.js" */
import { compareSettings } from "./compare_settings.js";
import { announce, byId, fill, html, sentence, setAvailable } from "./dom.js";
import { Cancelled, Engine, pause } from "./engine.js";
import { watchForm } from "./fields.js";
import { drawAudit, drawMatch, drawSplits, leadOf } from "./findings.js";
import { drawMark } from "./marks.js";

// A match is shown in steps that grow, so that the shares can be seen to settle.
const STEP_MILLISECONDS = 90;
const STEP_GROWTH = 1.5;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Compare {
  #settings;
  #strategies;
  #referee = new Engine();
  #analyst = new Engine();
  #work = new AbortController();
  #hasRun = false;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#settings = compareSettings(byId("compare-form"), catalogue);
    this.#strategies = catalogue.strategies.map(({ name }) => name);
    watchForm(byId("compare-form"), () => this.#run());
    byId("stop").onclick = () => this.#stop();
    byId("rematch").onclick = () => {
      this.#settings.reseed();
      this.#run();
    };
  }

  enter() {
    if (!this.#hasRun) this.#run();
  }

  /** Unfinished work would slow the game down, so it starts again on the next visit. */
  leave() {
    if (this.#referee.isRunning) this.#hasRun = false;
    this.#stop();
  }

  #stop() {
    this.#work.abort(new Cancelled());
    this.#referee.stop();
    this.#analyst.stop();
    for (const bar of byId("findings").querySelectorAll("progress"))
      bar.replaceWith(html("p", { class: "quiet" }, "Stopped."));
    setAvailable(byId("stop"), false);
  }

  async #run() {
    this.#stop();
    this.#hasRun = true;
    this.#work = new AbortController();
    const { signal } = this.#work;
    setAvailable(byId("stop"), true);
    try {
      const plan = this.#settings.plan();
      const audits = this.#clear(plan);
      await Promise.all(
        [this.#referee, this.#analyst].map((each) => each.ask("comparison.open", ...plan.words)),
      );
      fill(this.#settings.problem);
      byId("findings").hidden = false;
      await Promise.all([this.#playMatch(plan, signal), this.#analyse(plan, audits)]);
    } catch (problem) {
      if (signal.aborted) return;
      fill(this.#settings.problem, sentence(problem));
      byId("findings").hidden = true;
    }
    this.#stop(); // which gives the engines' memory back
  }

  /**
   * @param {Plan} plan
   * @param {AbortSignal} signal
   */
  async #playMatch(plan, signal) {
    for (let played = 0, step = 1; ;) {
      const began = performance.now();
      const match = await this.#referee.ask("comparison.play", Math.min(step, plan.games - played));
      const spare = STEP_MILLISECONDS - (performance.now() - began);
      played = match.games;
      fill(byId("match"), ...drawMatch(match, plan));
      if (played === plan.games) {
        announce(`The match is over. ${leadOf(match.lead, plan.names)}`);
        return;
      }
      if (spare > 0) step = Math.ceil(step * STEP_GROWTH);
      await pause(calm.matches ? 0 : spare, signal);
    }
  }

  /**
   * Takes the old findings down, and gives the place for each side's audit.
   * @param {Plan} plan
   */
  #clear({ names }) {
    const waiting = () => html("progress", { "aria-label": "Waiting" });
    fill(byId("odds"), waiting());
    fill(byId("match"), waiting());
    return names.map((name, side) => {
      const place = html("div", {}, waiting());
      fill(byId(`audit-${side}`), html("h2", {}, drawMark(side), `How to beat ${name}`), place);
      return place;
    });
  }

  /**
   * @param {Plan} plan
   * @param {HTMLElement[]} audits
   */
  async #analyse({ names }, audits) {
    await this.#find(byId("odds"), " The live match estimates them by playing games.", async () =>
      drawSplits((await this.#analyst.ask("comparison.odds")).byStarter, names, false),
    );
    for (const [side, place] of audits.entries())
      await this.#find(place, "", async () =>
        drawAudit(await this.#analyst.ask("comparison.audit", side)),
      );
  }

  /**
   * Shows progress, and then a finding or the reason why there is none.
   * @param {HTMLElement} place
   * @param {string} advice To follow that reason.
   * @param {() => Promise<Child[]>} find
   */
  async #find(place, advice, find) {
    const bar = html("progress", { "aria-label": "Working" });
    this.#analyst.onProgress = (share) => (bar.value = share);
    fill(place, bar);
    try {
      fill(place, ...(await find()));
    } catch (problem) {
      if (problem instanceof Cancelled || !this.#analyst.isRunning) throw problem;
      fill(place, html("p", { class: "remark" }, sentence(problem, this.#strategies) + advice));
    }
  }
}
