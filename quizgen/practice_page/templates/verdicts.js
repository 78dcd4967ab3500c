// Looks a response up in the tables of verdicts.py. A verdict is { status, share, note, why }.
// Two statuses are the page's own: "uncertain" asks for a plain number, and "mismatch" is for a response
// that is not the answer, but that the marker might credit as following from the student's earlier ones.

const UNCERTAIN = { status: "uncertain" };
const WRONG = { status: "wrong", share: 0, note: "", why: "" };
const RIGHT = { status: "right", share: 1, note: "", why: "" };

// `response` is text, or the indexes of choices. `earlier` maps labels to { part, response }.
function verdictOf(part, response, earlier) {
  const used = Object.entries(part.uses).map(([label, key]) => ({ key, ...earlier.get(label) }));
  const blank = used.every((one) => !one.response?.length);
  const shown = !blank && part.type !== "multiple" && used.every(isAsShown);
  let verdict;
  if (part.type === "number") verdict = numberVerdict(part, response, shown);
  else if (part.type === "multiple") verdict = ticksVerdict(part, response);
  else verdict = (shown ? part.picksAfterShown : part.picks)[response[0]];
  const settled = (blank || shown || verdict.status === "right") && verdict.status !== "unreadable";
  return settled || verdict === UNCERTAIN ? verdict : { ...verdict, status: "mismatch" };
}

function isAsShown({ key, part, response }) {
  const [own, shown] = [response, key].map((text) => key && text && readValue(text, part.typing));
  if (!own || !shown || own.amounts.length > 1) return false;
  return equals(own.amounts[0].value, shown.amounts[0].value) && own.unscaled.every(({ value }) => exceeds(value, [1n, 1n]));
}

function ticksVerdict(part, ticked) {
  const right = ticked.filter((index) => part.ticks[index].correct).length;
  const astray = part.ticks.filter((tick, index) => tick.correct !== ticked.includes(index));
  return {
    ...part.byCounts[[right, ticked.length - right]],
    why: astray.map((tick) => tick.why).join("\n"),
    nudge: astray.map((tick) => (tick.correct ? "" : tick.nudge)).join(""), // naming those left out is the key
  };
}

function numberVerdict(part, response, shown) {
  const lookUp = (text, changed = (value) => value) => {
    const reading = readValue(text, part.typing);
    reading?.amounts.forEach((one) => (one.value = changed(one.value)));
    return reading && claimed(part, reading, shown);
  };
  const verdict = lookUp(response) ?? UNCERTAIN;
  if (verdict !== WRONG) return verdict;
  const others = otherMeanings(response, part.typing.scale).map((text) => lookUp(text));
  if (part.doubtsPercent) others.push(lookUp(response, hundredth));
  const mayBeCut = /\d{15}/.test(response) || DAY_NUMBER.test(stripped(response));
  return mayBeCut || others.some((other) => other && other.status !== "wrong") ? UNCERTAIN : WRONG;
}

// The first range that holds the value decides. Between two steps of the grid, both must be in it.
function claimed(part, reading, shown) {
  for (const [low, high, index, of, places] of part.claims) {
    const [note, why] = part.notes[index];
    if (note === "follow-through" && !shown) continue;
    for (const amount of reading[of].filter((one) => places === null || one.places === places)) {
      const [steps, over] = [amount.value[0] * 10n ** BigInt(part.grid), amount.value[1]];
      if (BigInt(low) * over <= steps && steps <= BigInt(high) * over) {
        return { ...(!note || settings.credited.includes(note) ? RIGHT : WRONG), note, why };
      }
      if ((BigInt(low) - 1n) * over < steps && steps < (BigInt(high) + 1n) * over) return UNCERTAIN;
    }
  }
  return WRONG;
}
