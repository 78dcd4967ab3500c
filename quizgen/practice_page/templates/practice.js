// The page: one question after another, and the progress that they add up to, as practice/round.py counts it.

const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
const tally = { answered: 0, right: 0, hinted: 0 };
const turns = new Map(); // each question's last variant
let coach;
let number = 0;
let leave = () => {}; // counts what was done on the question in hand

async function unpacked(entry) {
  const bytes = Uint8Array.from(atob(byId(`pack-${settings.entries.indexOf(entry)}`).textContent), (sign) => sign.charCodeAt());
  const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const text = await new Response(inflated).text();
  const { images } = JSON.parse(text);
  return JSON.parse(text.replace(/<img src=\\"data:,(\d+)/g, (_, index) => `<img src=\\"${images[index]}`)).variants;
}

// From a random one, and then in turn, so that none comes twice before all have come.
function nextVariant(entry, variants) {
  turns.set(entry, (turns.get(entry) ?? Math.floor(Math.random() * variants.length)) + 1);
  return variants[turns.get(entry) % variants.length];
}

class Question {
  constructor(entry, variant) {
    Object.assign(this, { entry, variant, coach, earlier: new Map(), scores: [], asking: null, finished: false });
    this.before = new Progress(store.read().toJSON());
  }

  async ask(title) {
    if (this.before.misses.some((miss) => miss.question === this.entry.name)) {
      main.append(element("p", { className: "muted" }, phrase("practice.again")));
    }
    main.append(Object.assign(markup(this.variant.text), { className: "text" }));
    let verdict;
    try {
      for (const part of this.variant.parts) {
        const holder = main.appendChild(element("section", { className: "part" }));
        if (part.label) holder.append(heading("h3", phrase("practice-page.part", part)));
        this.asking = new Asking(part, holder, this.earlier);
        if (verdict) attend(verdict, this.asking.form);
        else if (title) attend(title, title);
        verdict = await this.asking.run();
        const overcome = phrase(`practice.mistake-${this.count()}`);
        if (overcome) verdict.append(element("p", {}, phrase("practice.overcome", { mistake: overcome })));
      }
    } catch (error) {
      if (error !== SKIP) throw error;
      verdict = null;
    }
    this.finish();
    if (!this.earlier.size) return next();
    verdict ??= main.appendChild(said("key", phrase("take.skipped")));
    this.showSolution();
    main.append(onward("next", next));
    verdict.focus();
  }

  // Settles the part in hand by its last try. Returns a mistake that was made here before, but not now.
  count() {
    const { part, tries, response, hints, stepped } = this.asking;
    this.asking = null;
    this.earlier.set(part.label, { part, response });
    if (part.type === "written") return "";
    const right = tries.at(-1)?.status === "right";
    const helps = hints + stepped + Math.max(tries.length - 1, 0);
    const score = Math.round((FULL_SCORE * (right ? 1 : (tries.at(-1)?.share ?? 0))) / (1 + helps));
    const mistake = tries.find((one) => one.status !== "right" && one.note)?.note ?? "";
    const progress = store.read();
    const earlier = progress.miss(this.entry.name, part.label);
    this.scores.push(score);
    progress.add({ topic: this.entry.topic, question: this.entry.name, part: part.label, score, mistake });
    tally.answered += 1;
    tally.right += right;
    tally.hinted += right && helps > 0;
    keep(progress);
    return right && tries.length === 1 ? earlier?.mistake : "";
  }

  // A wrong try counts even if it is left there, and nobody moves up on a question left half done.
  finish() {
    if (this.finished) return;
    this.finished = true;
    if (this.asking?.tries.length) this.count();
    const left = this.variant.parts.slice(this.earlier.size).some((part) => part.type !== "written");
    if (!this.scores.length || (left && Math.min(...this.scores) === FULL_SCORE)) return;
    const progress = store.read();
    for (const standing of this.coach.standings(this.entry, this.scores, this.before)) progress.levels.set(...standing);
    keep(progress);
  }

  // After the last part, since one part's working often gives away the next.
  showSolution() {
    for (const part of this.variant.parts.slice(0, this.earlier.size).filter((one) => one.solution)) {
      const kind = `practice.${part.type === "written" ? "rubric" : "solution"}${part.label ? "-part" : ""}`;
      main.append(element("section", { className: "solution" }, heading("h3", phrase(kind, part)), markup(part.solution)));
    }
  }
}

function onward(name, onclick) {
  const button = element("button", { name, className: "primary", onclick: () => onclick() }, phrase(`practice-page.${name}`));
  return element("div", { className: "actions" }, button);
}

async function next(takesFocus = true) {
  const turn = ++number;
  main.replaceChildren();
  const entry = coach.choose(store.read());
  if (!entry) {
    number -= 1;
    main.append(said("key", phrase("practice-page.none-left")), onward("new-round", () => start(true)));
    return main.firstChild.focus();
  }
  const variants = await unpacked(entry);
  if (turn !== number) return; // another topic was picked meanwhile
  const level = phrase(`practice.level-${entry.level}`);
  const name = phrase("practice.title", { number, topic: entry.topic });
  const title = main.appendChild(heading("h2", `${name} (${level})`));
  const question = new Question(entry, nextVariant(entry, variants));
  leave = () => question.finish();
  question.ask(takesFocus && title);
}

function keep(progress) {
  store.write(progress);
  byId("kept").textContent = phrase(`practice-page.${store.works ? "kept" : "not-kept"}`);
  byId("tally").textContent = phrase(`practice.total${tally.answered ? (tally.hinted ? "-hinted" : "") : "-none"}`, tally);
  const row = (topic) => {
    const value = progress.mastery(topic);
    const meter = element("meter", { value, ariaHidden: "true" });
    const passed = progress.level(topic) === PASSED ? ` · ${phrase("practice-page.passed")}` : "";
    return element("tr", {}, element("th", { scope: "row" }, topic), element("td", {}, meter, `${Math.round(100 * value)}%${passed}`));
  };
  byId("mastery").replaceChildren(...topicsOf(settings.entries.filter((entry) => entry.marked.length)).map(row));
}

// A round of the topic in the address, or of all.
function start(takesFocus) {
  leave();
  const wanted = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("topic") ?? "";
  const topics = topicsOf(settings.entries);
  const topic = topics.includes(wanted) ? wanted : (topics.find((one) => one.toLowerCase() === wanted.toLowerCase()) ?? "");
  byId("topic").value = topic;
  Object.assign(byId("no-topic"), { hidden: Boolean(topic || !wanted), textContent: phrase("practice-page.no-topic", { topic: wanted }) });
  coach = new Coach(settings.entries.filter((entry) => !topic || entry.topic === topic), Math.random);
  next(takesFocus);
}

if (window.DecompressionStream) {
  byId("no-script").remove();
  byId("topic").onchange = ({ target }) => (location.hash = `topic=${encodeURIComponent(target.value)}`);
  byId("restart").onclick = () => {
    if (!confirm(phrase("practice-page.restart-confirm"))) return;
    leave();
    Object.assign(tally, { answered: 0, right: 0, hinted: 0 });
    keep(new Progress());
    number = 0;
    start(true);
  };
  addEventListener("hashchange", () => start(false));
  keep(store.read());
  start(false);
}
