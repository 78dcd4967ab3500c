// The page's behaviour. It never reads an answer: what was typed is what is saved.

const byId = (id) => document.getElementById(id);
const paper = JSON.parse(document.querySelector("main").dataset.settings);
const idField = byId("student");

class Part {
  constructor(element) {
    this.element = element;
    this.number = element.dataset.number;
    this.fields = [...element.querySelectorAll("input, textarea")];
    this.printed = element.querySelector(".typed"); // null for choices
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
let startedHere = false; // whether this tab made the drafts under this id
let kept = new Drafts(paper, paper.name).works();
let savedFile = null;
let savedAt = "";

const currentFile = () => answerFile(paper, student, parts.map((part) => [part.number, part.response]), savedAt);

// The wording in pieces, with each {field} replaced by text or by a list of nodes.
function words(key, fields = {}) {
  return paper.wording[key].split(/\{([a-z_]+)\}/).flatMap((piece, at) => (at % 2 ? fields[piece] ?? "" : piece));
}

function linkTo(part) {
  const link = Object.assign(document.createElement("a"), { href: "#", textContent: part.number });
  link.addEventListener("click", (event) => {
    event.preventDefault();
    part.element.scrollIntoView({ block: "center" });
    part.fields[0].focus();
  });
  return link;
}

function showState() {
  const open = parts.filter((part) => !stripped(part.response));
  const numbers = open.flatMap((part) => [", ", linkTo(part)]).slice(1);
  const counts = { answered: parts.length - open.length, total: parts.length, unanswered: open.length };
  byId("answered").replaceChildren(...words("paper.web-answered", counts));
  byId("unanswered").replaceChildren(...words("take.unanswered", { numbers }));
  byId("unanswered").hidden = !open.length;
  byId("kept").hidden = !kept;
  byId("not-kept").hidden = kept;
  const state = savedFile === currentFile() ? "paper.web-saved" : "paper.web-changed";
  const message = savedFile ? words(state, { file: answerFileName(paper) }).join("") : "";
  // A screen reader announces every write.
  if (byId("saved").textContent !== message) byId("saved").textContent = message;
  for (const part of parts) if (part.printed) part.printed.textContent = part.response;
}

function keep(part) {
  kept = drafts.put(part.number, part.response) && kept;
}

// On a shared copy the answers move to the id that was typed, and join any that were kept under it.
function takeId() {
  const typed = idField ? stripped(idField.value) : student;
  if (typed === student) return;
  const earlier = drafts;
  if (!student || startedHere) for (const part of parts) earlier.put(part.number, "");
  student = typed;
  drafts = new Drafts(paper, student);
  startedHere = !parts.some((part) => drafts.get(part.number));
  tab.put("student", student);
  for (const part of parts) {
    part.response ||= drafts.get(part.number);
    keep(part);
  }
  showState();
}

function save() {
  takeId();
  if (idField) byId("no-id").hidden = Boolean(student);
  if (!student) return idField.focus();
  if (savedFile !== currentFile()) savedAt = timeNow();
  savedFile = currentFile();
  // With a text type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([savedFile], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: answerFileName(paper) }).click();
  showState();
}

function erase() {
  if (!confirm(words("paper.web-erase-confirm").join(""))) return;
  for (const part of parts) {
    part.response = "";
    keep(part);
  }
  if (idField) idField.value = "";
  savedFile = null;
  takeId();
  showState();
}

for (const part of parts) {
  const changed = () => {
    keep(part);
    showState();
  };
  part.response = drafts.get(part.number);
  part.element.addEventListener("input", changed);
  part.element.querySelector(".clear")?.addEventListener("click", () => {
    part.response = "";
    changed();
  });
}
if (idField) {
  idField.value = student;
  idField.addEventListener("change", takeId);
  idField.addEventListener("input", () => (byId("no-id").hidden = true));
}
byId("save").addEventListener("click", save);
byId("erase").addEventListener("click", erase);

// The same paper, open in another tab.
addEventListener("storage", (event) => {
  const part = parts.find((part) => event.key === drafts.prefix + part.number);
  if (!part) return;
  part.response = drafts.get(part.number);
  showState();
});
addEventListener("pagehide", takeId);
addEventListener("beforeunload", (event) => {
  takeId();
  const unsaved = savedFile !== currentFile() && parts.some((part) => part.response);
  if (unsaved && !(kept && student)) event.preventDefault();
});

showState();
byId("no-script").remove();
document.querySelector(".hand-in").hidden = false;
