# What questions say in a learning management system.

# Moodle: the one form of a number that it reads in every language
moodle-probability: Type a decimal from 0 to 1, with a decimal point. Don't type a fraction or a percentage.
moodle-percent: Type a percentage as a plain number, without the % sign. For decimals, use a point.
moodle-count: Type a whole number, in digits alone.
moodle-odds: Type the odds as one number, with a decimal point. For odds of a:b, work out a divided by b.
moodle-number: Type a plain number. For decimals, use a point. Don't type a fraction or a thousands separator.
moodle-written-only: Answer only {parts} here. The other parts are repeated for reference, and any numbers may differ from those you had before.

# Canvas: the one form that it reads, and the scales for answers too small for its four decimals
canvas-plain: "Type a plain number: no % sign, fraction, ratio or thousands separator. Check it after you leave the box."
canvas-probability: Answer with a probability, as a decimal from 0 to 1.
canvas-odds: "Answer with odds as a single number: for a:b, divide a by b."
canvas-per-cent: "Answer in per cent: the probability times 100."
canvas-per-thousand: "Answer per thousand: the probability times one thousand."
canvas-per-million: "Answer per million: the probability times one million."
canvas-multiply: Multiply it by {factor}, and type the result.
canvas-answer-per-cent: In per cent, as asked, that is {answer}.
canvas-answer-per-thousand: Per thousand, as asked, that is {answer}.
canvas-answer-per-million: Per million, as asked, that is {answer}.
canvas-answer-multiplied: Multiplied by {factor}, as asked, that is {answer}.
canvas-mistakes: "If your answer is one of these, here is what may have happened:"

# Canvas: a part as a question of its own
canvas-alone: Use only the numbers given here. Another question may tell the same story with different ones.
canvas-earlier: "What came before, as background. Don't answer it here:"
canvas-this-part: "Answer this:"
canvas-earlier-working: "What came before, with this question's numbers:"
canvas-this-working: "This question:"
