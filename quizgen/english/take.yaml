# What `quizgen take` says to a student.
progress: Question {number} of {total}
ask-id: Your student id
bad-id: Type your id, in at most {limit} characters.
saving: Each answer is saved in {file} as you give it.
keys: Press Enter to skip a question. Type {back} to go back, or {help} for more.
table-normal: Type {normal} at any time to see a table of the normal distribution.
table-t: Type {t} at any time to see a table of the t distribution.
resumed: "Welcome back. Answered so far: {answered} of {total}."
image: "The image is saved as {file}"
ask: Answer {number}
current: "Your answer so far: {response}"
keep: Press Enter to keep it, or type a new one.
write: Type as many lines as you need, then an empty line to finish.
write-more: New lines are added to it. An empty line finishes; {clear} starts again.
saved: "Saved: {response}"
saved-text: Saved.
skipped: Skipped.
cleared: Your answer is erased.
value: "{response} {equals} {value}"
confirm: Use that?
"yes": "yes"
"no": "no"
at-start: This is the first question.
no-such-question: Type the number of a question on this paper, from {first} to {last}.

# Words to type after a slash, and what they do
word-back: back
word-skip: skip
word-go: go
word-clear: clear
word-review: review
word-normal: z-table
word-t: t-table
word-help: help
word-quit: quit
help-back: Go to the question or part before this one.
help-skip: Go on to the next one, as Enter does.
help-go: Go to the question whose number you type after it.
help-clear: Erase your answer to this one.
help-review: See all your answers, and hand in.
help-normal: Show the table of the normal distribution.
help-t: Show the table of the t distribution.
help-help: Show this list.
help-quit: Stop for now. Your answers are kept.

# Why an answer can't be read, and an example of one that can
unreadable-too-long: That is too long to be saved.
unreadable-too-large: That number is too large or too small to work with.
unreadable-date: That looks like a date or a time.
unreadable-several: That is more than one answer.
unreadable-ambiguous: That could mean more than one thing.
unreadable-zero-division: That divides by zero.
unreadable-not-a-number: That can't be read as a number.
unreadable-not-a-choice: That isn't one of the choices.
unreadable-unsimplified: Work that out. This question asks for the number itself.
example-probability: Type, for example, {decimal}, 1/8 or {percent}.
example-percent: Type, for example, {percent} or 1/8.
example-count: Type a whole number, for example 120.
example-odds: Type, for example, 1:8 or {decimal}.
example-number: Type, for example, {decimal} or 1/8.
example-choice: Type one letter from A to {last}, for example A.
example-multiple: Type letters from A to {last}, for example AB.
example-true-false: Type A for true or B for false.
example-written: An answer may have up to {limit} characters.

# The end
review: Your answers
no-answer: (no answer)
unanswered: "Still without an answer: {numbers}"
review-keys: Type a question's number to change its answer, or {yes} to hand in.
hand-in: Hand in?
done: Your answers are in {file}. Give that file to your instructor.
paused: Your answers so far are in {file}. Run the same command to carry on.

# Warnings when the answers come from a file or a pipe
stored-as-typed: "Warning: answer {number} is saved as typed. {problem}"
replaced: "Warning: answer {number} replaces the saved answer '{response}'."
input-ended: "Warning: the input ended before answer {number}. The rest are left as they were."
input-left: "Warning: there are more lines than answers. Nothing is saved from '{response}' on."
