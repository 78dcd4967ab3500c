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

// The first range that holds the value decides. Just off the end of one, between two steps of the grid, nothing does.
function claimed(part, reading, shown) {
  let best;
  for (const [low, high, index, of, places] of part.claims) {
    const claim = part.notes[index];
    if ((claim.note === "follow-through" && !shown) || (best && claim.core !== best.core)) continue;
    for (const { value } of reading[of].filter((one) => places === null || one.places === places)) {
      const [steps, over] = [value[0] * 10n ** BigInt(part.grid), value[1]];
      if (steps <= (BigInt(low) - 1n) * over || (BigInt(high) + 1n) * over <= steps) continue;
      if (steps < BigInt(low) * over || BigInt(high) * over < steps) return UNCERTAIN;
      if (!claim.value) return { ...RIGHT, ...claim };
      // As a percentage and at face value, a number may match two mistakes: the nearer is meant.
      const [top, bottom] = claim.value.map(BigInt);
      const off = [(value[0] * bottom - top * over) ** 2n, (over * bottom) ** 2n];
      if (!best || exceeds(best.off, off) || (equals(best.off, off) && claim.authored > best.authored)) best = { ...claim, off };
    }
  }
  return best ? { ...WRONG, note: best.note, why: best.why } : WRONG;
}
