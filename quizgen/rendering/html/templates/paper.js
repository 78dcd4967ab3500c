// The page's behaviour. What was typed is what is saved, whether or not it can be read.

const byId = (id) => document.getElementById(id);
const paper = JSON.parse(document.querySelector("main").dataset.settings);
const idField = byId("student");

const TYPING_PAUSE = 800; // milliseconds

class Part {
  constructor(element) {
    this.element = element;
    this.number = element.dataset.number;
    const holder = byId(`answer-${this.number}`)?.closest("td.asked") ?? element;
    this.fields = [...holder.querySelectorAll("input, textarea")];
    this.printed = holder.querySelector(".typed"); // null for choices
    this.warning = element.querySelector(".problem");
    this.prompt = this.warning && JSON.parse(this.warning.dataset.prompt);
    this.typing = null; // a timer, which runs until the student pauses
  }

  // Why the response can't be read, with an example of one that can. Or "".
  get problem() {
    const cause = this.prompt && whyUnreadable(this.response, this.prompt);
    const key = cause === "too-long" ? "paper.web-too-long" : `take.unreadable-${cause}`;
    return cause ? `${sentence(key)} ${this.prompt.example}` : "";
  }

  // 95/ is only on its way to 95/167, so a new warning waits for a pause.
  showProblem() {
    if (!this.warning || (this.typing && this.problem)) return;
    announce(this.warning, this.problem);
    this.fields[0].setAttribute("aria-invalid", Boolean(this.problem));
  }

  get response() {
    if (this.printed) return this.fields[0].value;
    return this.fields.filter((field) => field.checked).map((field) => field.value).join("");
  }

  set response(text) {
    if (this.printed) this.fields[0].value = text;
    else for (const field of this.fields) field.checked = text.includes(field.value);
  }
}

const parts = [...document.querySelectorAll(".part")].map((element) => new Part(element));
const tab = new Drafts(paper, "");
let student = paper.student ?? tab.get("student");
let drafts = new Drafts(paper, student);
let kept = new Drafts(paper, paper.name).works();

const fileAt = (time) => answerFile(paper, student, parts.map((part) => [part.number, part.response]), time);
const isSaved = (save = drafts.lastSave) => Boolean(save) && save.text === fileAt(save.time);
const hasAnswers = (some) => parts.some((part) => some.get(part.number));

// The wording in pieces, with each {field} replaced by text or by a list of nodes.
function words(key, fields = {}) {
  return paper.wording[key].split(/\{([a-z_]+)\}/).flatMap((piece, at) => (at % 2 ? fields[piece] ?? "" : piece));
}

const sentence = (key, fields) => words(key, fields).join("");

function linkTo(part) {
  const link = Object.assign(document.createElement("a"), { href: "#", textContent: part.number });
  link.addEventListener("click", (event) => {
    event.preventDefault();
    (part.fields[0].closest("td.asked") ?? part.element).scrollIntoView({ block: "center" });
    part.fields[0].focus();
  });
  return link;
}

function listParts(id, key, some) {
  byId(id).replaceChildren(...words(key, { numbers: some.flatMap((part) => [", ", linkTo(part)]).slice(1) }));
  byId(id).hidden = !some.length;
}

// A screen reader announces every write.
function announce(element, message) {
  if (element.textContent !== message) element.textContent = message;
}

function saveNotice() {
  if (isSaved()) return sentence("paper.web-saved", { file: drafts.lastSave.name });
  if (drafts.lastSave) return sentence("paper.web-changed");
  return hasAnswers(drafts) ? sentence("paper.web-unsaved") : "";
}

function showState() {
  const open = parts.filter((part) => !stripped(part.response));
  const counts = { answered: parts.length - open.length, total: parts.length, unanswered: open.length };
  byId("answered").replaceChildren(...words("paper.web-answered", counts));
  listParts("unanswered", "take.unanswered", open);
  listParts("unreadable", "paper.web-unreadable", parts.filter((part) => part.problem));
  byId("kept").hidden = !kept;
  byId("not-kept").hidden = kept;
  const message = saveNotice();
  announce(byId("saved"), message);
  byId("saved").classList.toggle("warning", Boolean(message) && !isSaved());
  for (const part of parts) {
    if (part.printed) part.printed.textContent = part.response;
    part.showProblem();
  }
}

function keep(part) {
  kept = drafts.put(part.number, part.response) && kept;
}

function forget(some) {
  for (const part of parts) some.put(part.number, "");
  some.lastSave = null;
}

// Shows what is kept under an id, and leaves every draft as it is.
function openPaperOf(id) {
  const next = new Drafts(paper, id);
  // A draft that this tab didn't start may be someone else's, reached by a slip in the id.
  if (next.prefix !== drafts.prefix) tab.put("borrowed", hasAnswers(next) ? "yes" : "");
  [student, drafts] = [id, next];
  if (idField) {
    idField.value = id;
    tab.put("student", id);
  }
  for (const part of parts) part.response = drafts.get(part.number);
  showState();
}

function carryAnswersTo(id) {
  const [earlier, borrowed] = [drafts, tab.get("borrowed")];
  const carried = parts.map((part) => part.response);
  openPaperOf(id);
  parts.forEach((part, at) => {
    part.response = carried[at] || part.response;
    keep(part);
  });
  drafts.lastSave ??= earlier.lastSave;
  if (!borrowed) forget(earlier);
  showState();
}

function askWhoseAnswers(id) {
  const fields = { old: student, new: id };
  const offer = (button, key, act) => {
    byId(button).textContent = sentence(key, fields);
    byId(button).onclick = () => {
      act();
      byId("whose").close();
    };
  };
  byId("whose-question").textContent = sentence(student ? "paper.web-whose" : "paper.web-whose-no-id", fields);
  byId("whose-replaces").textContent = sentence("paper.web-whose-replaces", fields);
  byId("whose-replaces").hidden = !hasAnswers(new Drafts(paper, id));
  offer("whose-open", student ? "paper.web-whose-other" : "paper.web-whose-kept", () => {
    if (!student) forget(drafts);
    openPaperOf(id);
  });
  offer("whose-carry", student ? "paper.web-whose-corrected" : "paper.web-whose-page", () => carryAnswersTo(id));
  byId("whose").showModal();
  byId("whose-question").focus(); // not a button, which a stray Enter would press
}

// Until the question is answered, the field shows whose answers these still are.
function takeId() {
  const id = stripped(idField.value);
  idField.value = student;
  if (!id || id === student) return;
  const next = new Drafts(paper, id);
  if (next.prefix === drafts.prefix || !hasAnswers(drafts)) openPaperOf(id);
  else if (!student && !hasAnswers(next)) carryAnswersTo(id);
  else askWhoseAnswers(id);
}

function save() {
  if (idField) {
    takeId();
    byId("no-id").hidden = Boolean(student);
    if (byId("whose").open) return;
    if (!student) return idField.focus();
  }
  const last = drafts.lastSave;
  // Always later than the last, even within a second or if the clock was put back.
  const second = Math.max(Math.floor(Date.now() / 1000), last ? last.second + 1 : 0);
  const time = isSaved() ? last.time : localTime(second);
  const [name, text] = [answerFileName(student, localTime(second)), fileAt(time)];
  // With a text type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  drafts.lastSave = { name, text, time, second };
  showState();
}

function erase() {
  if (!confirm(sentence("paper.web-erase-confirm"))) return;
  forget(drafts);
  openPaperOf(paper.student ?? "");
}

for (const part of parts) {
  const changed = () => {
    keep(part);
    clearTimeout(part.typing);
    part.typing = setTimeout(() => {
      part.typing = null;
      part.showProblem();
    }, TYPING_PAUSE);
    showState();
  };
  for (const field of part.fields) field.addEventListener("input", changed);
  part.element.querySelector(".clear")?.addEventListener("click", () => {
    part.response = "";
    changed();
  });
}
if (idField) {
  idField.addEventListener("change", takeId);
  byId("whose-cancel").addEventListener("click", () => byId("whose").close());
  idField.addEventListener("input", () => (byId("no-id").hidden = true));
}
byId("save").addEventListener("click", save);
byId("erase").addEventListener("click", erase);

// The same paper, open in another tab.
addEventListener("storage", (event) => {
  if (!event.key?.startsWith(drafts.prefix)) return;
  const part = parts.find((part) => event.key === drafts.prefix + part.number);
  if (part) part.response = drafts.get(part.number);
  showState();
});
addEventListener("beforeunload", (event) => {
  if (hasAnswers(drafts) && !isSaved() && !(kept && student)) event.preventDefault();
});

openPaperOf(student);
byId("no-script").remove();
document.querySelector(".hand-in").hidden = false;
