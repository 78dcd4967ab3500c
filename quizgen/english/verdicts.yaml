# What a mark means. Each status has an entry.
right: Right.
partial: Partly right.
wrong: Not right.
blank: No answer.
unreadable: This answer can't be read.
pending: A written answer is not marked automatically.

# Why a number differs from the key. An exam sets what each earns, so these don't say.
note-follow-through: Your answer follows correctly from your own earlier answer.
note-rounded-early: Your answer matches rounding a step on the way. Keep more digits until the end.
note-few-digits: Your answer is correctly rounded, but to fewer places than were asked for.
note-other-scale: You gave a probability where a percentage was asked for.

# Where several choices may be right
ticked-wrongly: "{letter} does not apply. {feedback}"
missed: "{letter} applies, and you left it out. {feedback}"

answer: The answer is {answer}.
