"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const failure = document.getElementById("failure");
const isBusy = () => document.body.hasAttribute("aria-busy");
const send = (address, form) => fetch(address, {method: "POST", body: new URLSearchParams(new FormData(form))});

// A form stays on the page, with all that was typed, until the server says that it is on disk.
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isBusy()) return;
  const form = event.target;
  document.body.setAttribute("aria-busy", "true");
  let problem = "quizgen is not answering. Start 'quizgen mark' again, and open the address that it prints.";
  try {
    const reply = await send(form.getAttribute("action") ?? location.href, form);
    if (reply.status === 201) {
      sessionStorage.removeItem(form.dataset.draft);
      return go(reply.headers.get("Location"));
    }
    problem = await reply.text();
  } catch {}
  document.body.removeAttribute("aria-busy");
  failure.hidden = false;
  failure.querySelector("span").textContent = problem;
  document.title = "NOT SAVED";
});

function go(address) {
  const [there, here] = [new URL(address, location), location].map((url) => url.pathname + url.search);
  there === here ? location.reload() : location.assign(address);
}

addEventListener("pageshow", (event) => event.persisted && location.reload());

// An element's keys are in its data-key. A field for points takes no letters, so those work there too.
document.addEventListener("keydown", (event) => {
  if (isBusy() || (event.repeat && event.key === "Enter")) return event.preventDefault();
  const field = event.target.closest("textarea, input:not([type=checkbox])");
  if (event.key === "Enter" && field?.matches("textarea") && !event.isComposing) {
    event.preventDefault();
    return field.form.requestSubmit();
  }
  if (event.key === "Escape" && field && !field.matches("[autofocus], [inputmode]")) {
    const home = field.form?.querySelector("[autofocus]");
    return home ? home.focus() : field.blur();
  }
  const isTyping = field && event.key.length === 1 && (!field.matches("[inputmode]") || /[^a-z[\]]/i.test(event.key));
  const hasModifier = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isTyping || hasModifier) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const target = all("[data-key]").find((one) => one.dataset.key.split(" ").includes(key));
  if (target) {
    event.preventDefault();
    if (!event.repeat) target.matches("textarea, input:not([type=checkbox])") ? target.focus() : target.click();
  }
});

// What was typed and not saved survives a reload, and going to another page.
for (const form of all("form[data-draft]")) {
  const fields = all("textarea, input:not([type=hidden])", form);
  const isBox = (field) => field.type === "checkbox";
  const nameOf = (field) => (isBox(field) ? field.value : field.name);
  const draft = JSON.parse(sessionStorage.getItem(form.dataset.draft) ?? "{}");
  for (const field of fields.filter((one) => nameOf(one) in draft)) field[isBox(field) ? "checked" : "value"] = draft[nameOf(field)];
  form.classList.toggle("unsaved", Object.keys(draft).length > 0);
  form.addEventListener("input", () => {
    const typed = fields.map((field) => [nameOf(field), isBox(field) ? field.checked : field.value]);
    sessionStorage.setItem(form.dataset.draft, JSON.stringify(Object.fromEntries(typed)));
  });
}

// Shows what the comments come to. They move an earlier mark, but never points that were just typed.
const marking = document.getElementById("mark");
if (marking) {
  const {points, "new-points": newPoints} = marking.elements;
  const worth = Number(marking.dataset.worth);
  const numberIn = (text) => Number(text.replace(",", ".").replace("−", "-"));
  const carried = () => [...all(":checked", marking).map((box) => box.dataset.points), newPoints.value].map(numberIn).filter(Boolean);
  const sumFrom = (start) => carried().reduce((sum, one) => sum + one, start);
  const withinWorth = (sum) => Number(Math.min(Math.max(sum, 0), worth).toFixed(4));
  let earlierStart = points.value && points.value === points.defaultValue ? points.value - sumFrom(0) : null;
  const showSum = () => {
    points.placeholder = carried().length ? withinWorth(sumFrom(carried().some((one) => one > 0) ? 0 : worth)) : "";
  };
  marking.addEventListener("input", (event) => {
    if (event.target === points) earlierStart = null;
    else if (earlierStart !== null) points.value = withinWorth(sumFrom(earlierStart));
    showSum();
  }, {capture: true});
  showSum();
}

for (const form of all("form[data-preview]")) {
  let latest;
  form.addEventListener("input", async () => {
    const mine = (latest = form.checkValidity() ? send(form.dataset.preview, form).then((reply) => reply.text()) : "");
    const words = await mine;
    if (mine === latest) form.querySelector("output").textContent = words;
  });
}

for (const field of all(".ids input[list]")) {
  const showName = () => (field.nextElementSibling.value = [...field.list.options].find((one) => one.value === field.value)?.text ?? "");
  field.addEventListener("input", showName);
  showName();
}

const find = document.getElementById("find");
find?.addEventListener("input", () => {
  for (const row of all("tbody tr")) row.hidden = !row.textContent.toLowerCase().includes(find.value.toLowerCase());
});
find?.addEventListener("keydown", (event) => event.key === "Enter" && all("tbody tr:not([hidden]) a")[0]?.click());

const first = document.querySelector("input:target, [autofocus]") ?? document.querySelector("main :is(.list a, input.points)");
first?.focus();
first?.select?.();
