// One part or step on the page, with its hints, steps, second try and verdict, as terminal/exercise.py asks it.

const settings = JSON.parse(document.querySelector("main").dataset.settings);
const phrase = (key, fields = {}) => (settings.wording[key] ?? "").replace(/\{([a-z_]+)\}/g, (_, name) => fields[name] ?? "");
const SKIP = Symbol("skip");
let lastId = 0;

// Children that are strings stay text. Only what quizgen wrote and escaped goes through `markup`.
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
const markup = (html, tag = "div") => element(tag, { innerHTML: html, id: `text-${++lastId}` });
const heading = (tag, text) => element(tag, { tabIndex: -1 }, text);
const said = (tone, headline, ...more) =>
  element("div", { className: `said ${tone}`, tabIndex: -1 }, element("p", {}, element("b", {}, headline)), ...more);

function explanation({ note, why }) {
  const sentence = phrase(`verdicts.note-${note}`);
  return why || !sentence ? markup(why) : element("p", {}, sentence);
}

class Asking {
  // `earlier` is for verdictOf. `number` is given for a step.
  constructor(part, holder, earlier, number) {
    Object.assign(this, { part, holder, earlier, number, tries: [], response: "", hints: 0, stepped: false });
    this.text = markup(part.text);
    this.before = element("div"); // hints, steps and the first try, which stay above the field
    this.problem = element("p", { className: "problem warning", id: `problem-${++lastId}` });
    this.problem.setAttribute("role", "alert");
    this.field = part.choices.length ? this.choices() : this.typed();
    this.actions = element("div", { className: "actions" });
    for (const name of ["check", "hint", "steps", "reveal", "skip"]) {
      const role = name === "check" ? { className: "primary" } : { type: "button" };
      this.actions.append(element("button", { name, ...role }, phrase(`practice-page.${name}`)));
    }
    this.form = element("form", { noValidate: true }, this.field, this.problem, this.actions);
    holder.append(this.text, this.before, this.form);
  }

  get title() {
    if (this.number) return phrase("practice.ask-step", { number: this.number });
    return phrase(this.part.label ? "practice.ask-part" : "practice.ask", this.part);
  }

  choices() {
    const type = this.part.type === "multiple" ? "checkbox" : "radio";
    const labels = this.part.choices.map((html, index) =>
      element("label", { className: "choice" }, element("input", { type, name: "choice" }), element("b", {}, settings.letters[index]), markup(html, "span")),
    );
    const legend = element("legend", {}, element("b", {}, this.title), " ", element("span", { className: "muted" }, this.part.how));
    const group = element("fieldset", { className: "response" }, legend, ...labels);
    group.setAttribute("aria-describedby", this.text.id);
    return group;
  }

  // Plain text: a phone's number pad has no /, % or colon.
  typed() {
    const id = `answer-${++lastId}`;
    const input = this.part.type === "written" ? element("textarea", { id, rows: 4 }) : element("input", { id, type: "text", dir: "ltr" });
    const how = element("p", { className: "muted", id: `how-${lastId}` }, this.part.how);
    const attributes = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
    if (this.part.type === "number") Object.entries(attributes).forEach((pair) => input.setAttribute(...pair));
    input.setAttribute("aria-describedby", `${this.text.id} ${how.id} ${this.problem.id}`);
    return element("fieldset", { className: "response" }, how, element("label", { htmlFor: id }, this.title), input);
  }

  get given() {
    const inputs = [...this.field.elements];
    return this.part.choices.length ? inputs.flatMap((input, index) => (input.checked ? [index] : [])) : stripped(inputs[0].value);
  }

  // The name of the button that is pressed next.
  action() {
    const { part } = this;
    const offered = {
      check: true,
      hint: this.hints < part.hints.length,
      steps: part.steps.length && !this.stepped,
      reveal: part.type !== "written",
      skip: true,
    };
    return new Promise((pressed) => {
      this.form.onsubmit = (event) => (event.preventDefault(), pressed("check"));
      for (const button of this.actions.children) {
        button.hidden = !offered[button.name];
        if (button.type === "button") button.onclick = () => pressed(button.name);
      }
    });
  }

  // Until the part is settled. Throws SKIP.
  async run() {
    try {
      for (;;) {
        const action = await this.action();
        this.problem.textContent = "";
        if (action === "skip") throw SKIP;
        if (action === "hint") this.hint();
        else if (action === "steps") await this.steps();
        else if (action === "reveal" || this.part.type === "written") return this.settle(true);
        else if (this.check()) return this.settle(false);
      }
    } finally {
      this.actions.remove();
      this.form.hidden = !this.given.length;
      this.field.disabled = true;
    }
  }

  hint() {
    const label = phrase("practice.hint", { number: this.hints + 1, total: this.part.hints.length });
    attend(this.before.appendChild(said("hint", label, markup(this.part.hints[this.hints++]))), this.form);
  }

  async steps() {
    this.stepped = this.form.hidden = true;
    let verdict;
    for (const [index, step] of this.part.steps.entries()) {
      const title = heading("h4", phrase("practice.step", { number: index + 1, total: this.part.steps.length }));
      const holder = this.before.appendChild(element("section", { className: "step" }, title));
      const asking = new Asking(step, holder, new Map(), index + 1);
      attend(verdict ?? title, asking.form);
      verdict = await asking.run();
      verdict.append(markup(step.solution));
    }
    const question = this.part.text || document.querySelector("main > .text").innerHTML; // it has scrolled away
    this.before.append(heading("h4", phrase("practice.last-step")), markup(question));
    this.form.hidden = false;
    attend(verdict, this.form);
  }

  // Whether the response settles the part.
  check() {
    const response = this.given;
    const verdict = response.length ? verdictOf(this.part, response, this.earlier) : null;
    if (!verdict || verdict === UNCERTAIN) {
      this.problem.textContent = verdict ? this.complaint(response) : phrase("practice-page.empty", { button: phrase("practice-page.reveal") });
      return false;
    }
    if (this.tries.length && String(response) === String(this.response)) {
      this.problem.textContent = phrase("practice-page.same");
      return false;
    }
    this.response = response;
    if (this.tries.push(verdict) > 1 || verdict.status === "right" || !this.part.retry) return true;
    const note = this.verdict({ ...verdict, why: verdict.nudge ?? verdict.why });
    const first = this.part.choices.length ? response.map((index) => settings.letters[index]).join(", ") : response;
    note.append(element("p", {}, phrase("practice-page.try-again", { response: first })));
    attend(this.before.appendChild(note), this.form);
    return false;
  }

  complaint(response) {
    const cause = whyUnreadable(response, this.part.typing);
    const key = cause && cause !== "too-long" ? `take.unreadable-${cause}` : "practice-page.plain";
    return `${phrase(key)} ${this.part.typing.example}`;
  }

  verdict(verdict) {
    const { status, note } = verdict;
    if (status === "mismatch") {
      return said("partial", phrase("practice-page.mismatch"), explanation(verdict), element("p", {}, phrase("practice-page.own-answer")));
    }
    return said(status, phrase(status === "right" && note ? "practice.accepted" : `verdicts.${status}`), explanation(verdict));
  }

  // Shows the key, and returns its box.
  settle(givenUp) {
    if (this.part.type === "written") return this.holder.appendChild(said("key", phrase("practice.written")));
    if (givenUp) return this.holder.appendChild(said("key", this.part.key));
    const box = this.verdict(this.tries.at(-1));
    box.firstChild.append(" ", this.part.key);
    return this.holder.appendChild(box);
  }
}

// A screen reader goes on from what was just said, and the eye from there to what comes next.
function attend(read, next) {
  next.scrollIntoView({ block: "nearest" });
  read.focus({ preventScroll: true });
  read.scrollIntoView({ block: "nearest" });
}
