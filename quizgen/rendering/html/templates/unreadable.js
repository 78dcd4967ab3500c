// Responses that the marker certainly can't read, by their form alone. In any doubt this says nothing,
// so a warning is always true. tests/cases/readings.csv holds the two readers together.

// Python's idea of white space, which differs from that of trim().
function stripped(text) {
  return text.match(/[^\p{White_Space}\x1c-\x1f](.*[^\p{White_Space}\x1c-\x1f])?/su)?.[0] ?? "";
}

const NUMBER = String.raw`(?:\d{0,7}\.\d{1,7}|0,\d{1,7}|\d{1,7},\d\d?|\d{1,7})`;
const VALUE = String.raw`(?:${NUMBER}(?: ?%)?|\d{1,7} ?/ ?\d{1,7})`;
const WORDS = "(?:[a-z]+ )*";
const HEDGE = "(?:not|least|most|over|under|above|below|less|more|than|between|against|twice|half|recurring)";
const MONTH = "(?:jan|feb|mar|march|apr|april|may|june?|july?|aug|sept?|oct|nov|dec)";
const MAY_HOLD_A_NUMBER = new RegExp(
  String.raw`[\p{N}π]|pi|\be\b|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twe|thir|forty|fif` +
    String.raw`|hundred|thousand|illion|\ban?[ -](?:half|quarter)`,
  "u",
);
const whole = (pattern) => new RegExp(`^(?:${pattern})$`);

const DATE = whole(
  String.raw`\d\d?[-. ]*${MONTH}|${MONTH}[-. ]*\d.*|\d{4}([-/.])\d\d?\1\d\d?|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)?\d\d` +
    String.raw`|.*\d:\d\d:\d\d`,
);
const MAGNITUDE = whole(`${NUMBER} ?(?:k|thousand|million)`); // read only where the question asks for it
const FORMULA = whole(
  String.raw`[cp]\(\d+, ?\d+\)|\d+ ?[cp] ?\d+|\d+!|(?:sqrt|exp|ln|√) ?\(?[-\d.]+\)?|\d*e\^[-\d.()]+` +
    String.raw`|(?!.*10 ?(?:\^|\*\*))[-+*/^\d.]*\d ?[-+*^] ?\d*\.?\d+|[\d.]+/\d*\.\d+`,
);

// What may follow the last equals sign: a cause, a form, and the scales in which it is refused, if not all.
const FORMS = [
  ["not-a-number", String.raw`[^([{]*[<>≤≥±@#&][^)\]}]*`],
  ["not-a-number", String.raw`[ol]\.\d+%?|[\d.,]*\d\.?o[\do]*%?|${NUMBER}n`], // a letter for a digit
  ["not-a-number", String.raw`\d*\.\d{0,2}\.\d+%?|\d+\.\d+,\d+\.\d+`],
  ["not-a-number", String.raw`[-+*/^\d. ]*\d ?(?:[-+/^]|// ?[\d.]+|%%)`],
  ["not-a-number", String.raw`(?:sqrt|ln)\(-\d*\.?\d*[1-9]\)|ln\(0\)|\d+!!|[cp]\(\d+(?:,\d+,\d+)?\) ?[+*/] ?\d+`],
  ["zero-division", String.raw`${NUMBER}(?: ?/ ?| in | out of )0+(?:\.0+)?`],
  ["too-large", String.raw`[\d.]*[1-9](?:e|\*10\^)-?(?!100$)[1-9]\d{2,}|[1-9]\d{3,}!`],
  ["ambiguous", String.raw`${WORDS}${HEDGE} ${WORDS}${VALUE}(?: and ${VALUE})?`],
  ["ambiguous", String.raw`${VALUE}(?:(?: to |:)\d+)? \(?(?:or )?${HEDGE}\)?`],
  ["ambiguous", String.raw`${NUMBER} dozen|\d+/\d+ of ${NUMBER}|\d*\.\d+ of ${NUMBER}`],
  ["ambiguous", String.raw`log ?\([\d.]+\)|\d+/\d+%|${NUMBER}\*10-\d+`],
  ["ambiguous", String.raw`${VALUE}(?: to | ?: ?)${VALUE}`, ["probability", "percent", "count"]],
  ["ambiguous", String.raw`\d+ in \d+`, ["count"]],
  ["several", String.raw`${NUMBER}(%?)\(${NUMBER}\1\)|\d+:\d+:\d+`],
  ["several", String.raw`${NUMBER} ?- ?${NUMBER}`, ["odds"]],
].map(([cause, form, scales]) => ({ cause, form: whole(form), scales }));

// A plain value, and the size of its last digit. Null for 1.200 too, which may be 1200.
function amount(text) {
  if (!whole(VALUE).test(text) || /^[1-9]\d{0,2}\.\d{3}\b/.test(text)) return null;
  const [top, bottom] = text.replace(",", ".").split("/").map(parseFloat);
  if (bottom !== undefined) return { value: top / bottom, unit: 0 };
  return { value: top, unit: 10 ** -(text.match(/[.,](\d+)/)?.[1].length ?? 0) };
}

// Whether one could be the other rounded, with either taken as a percentage. '0.6 or 0.57' is a hedge.
function mayAgree(one, other, listed) {
  return [1, 100, 0.01].some((factor) => {
    const scaled = { value: other.value * factor, unit: other.unit * factor };
    const [fine, coarse] = one.unit < scaled.unit ? [one, scaled] : [scaled, one];
    const isHedge = listed && fine.unit && coarse.value < 9.5 * coarse.unit;
    const gap = Math.abs(fine.value - coarse.value);
    return gap <= 1e-12 * fine.value || (!isHedge && gap < coarse.unit * (1 - 1e-11));
  });
}

function differ(texts, listed) {
  const amounts = texts.map(amount);
  const fitsAll = (one) => amounts.every((other) => mayAgree(one, other, listed));
  return amounts.every(Boolean) && !amounts.some(fitsAll);
}

function givesSeveral(sides) {
  if (sides.length !== 1) return sides.length > 1 && differ(sides, false);
  const [text] = sides;
  const aside = text.match(/^(.+) \((.+)\)$/);
  const range = text.match(/^(\d*\.?\d+|0,\d+)%? ?- ?(\d*\.?\d+|0,\d+)%?$/)?.slice(1).map(amount);
  return (
    differ(text.split(/,? or |; ?|(?<!^0), /), true) ||
    differ(text.split(/ (?:and )?(?!\d{3}\b|\d+ ?\/)/), false) ||
    (aside && differ(aside.slice(1), false)) ||
    (range?.every(Boolean) && range[0].value <= range[1].value)
  );
}

// The cause, as the marker names it, or "".
function whyUnreadable(response, prompt) {
  if ([...stripped(response)].length > prompt.limit) return "too-long";
  const text = stripped(response.replace(/\p{Cf}/gu, ""))
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replaceAll("×", "*");
  if (prompt.type !== "number" || !text) return "";
  const spelled = text.normalize("NFKC").toLowerCase();
  if (text === "e" || !(MAY_HOLD_A_NUMBER.test(text) || MAY_HOLD_A_NUMBER.test(spelled))) return "not-a-number";
  if (/[^ -~≈≤≥±√]/.test(text)) return "";
  if (DATE.test(text)) return "date";
  const sides = text.split(/=>|->|[=≈]/).map(stripped);
  const last = sides.at(-1);
  const refused = FORMS.find(({ form, scales }) => form.test(last) && (scales?.includes(prompt.scale) ?? true));
  if (refused) return refused.cause;
  if (MAGNITUDE.test(last) && !prompt.mentions_magnitude) return "ambiguous";
  const isLabel = (side) => !MAY_HOLD_A_NUMBER.test(side) && !side.startsWith("-");
  if (givesSeveral(sides.filter((side) => !isLabel(side)))) return "several";
  return prompt.simplified && FORMULA.test(text) ? "unsimplified" : "";
}
