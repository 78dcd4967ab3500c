# What a paper says besides its questions, in every format. A key that ends in -one is the singular.
student-id: Student id
name: Name
paper: Paper
code: Code
total: Total
question: Question {number}
points: "{points} points"
points-one: "{points} point"
answer: Answer
answer-in-cell: Answer {number} in the table, at {cell}.
"true": "True"
"false": "False"

# How to answer
choice: Choose one.
multiple: Choose all that apply.
true-false: Choose true or false.
written: Answer in your own words.
probability: Answer with a probability.
percent: Answer with a percentage.
count: Answer with a whole number.
odds: Answer with odds, as a ratio a:b or as a single number.
number: Answer with a number.
simplified: Work it out, since a formula is not enough.
places: Give at least {places} decimal places.
places-one: Give at least {places} decimal place.
places-none: You may round to a whole number.
odds-places: Give an exact ratio, or at least {places} decimal places.
odds-places-one: Give an exact ratio, or at least {places} decimal place.
odds-places-none: Give an exact ratio, or round to a whole number.

# Attached tables
tables: "At the end of this paper: {titles}."
table-normal: Table of the normal distribution
table-normal-how: Each entry is Φ(z), the probability that a standard normal variable is at most z. Add the row and the column to get z. For a negative z, use Φ(−z) = 1 − Φ(z).
table-t: Table of the t distribution
table-t-how: Each entry is the value that t exceeds with the probability at the top of its column. The rows are degrees of freedom (df). For two tails, double the probability.
table-degrees: df
table-unmarked: Nothing that you write on this page is marked.

# The paper as a web page
web-how: When you have finished, press “{button}” at the end of the page, and hand in that file.
web-kept: This browser keeps your answers as you type.
web-kept-shared: Type your student id first. This browser then keeps your answers under it.
web-not-kept: This browser can't keep your answers. Save them before you close or reload this page.
web-no-script: Your answers can't be saved here. Download this file and open it in a browser with JavaScript on.
web-no-id: Type your student id, then save again.
web-whose: The answers on this page were typed under the id {old}. Are they yours?
web-whose-other: No. Keep them for {old}, and open the paper of {new}
web-whose-corrected: Yes. I mistyped my id, which is {new}
web-whose-no-id: This browser already keeps answers under the id {new}, and this page has others. Which do you want?
web-whose-kept: Open the kept answers, and drop those on this page
web-whose-page: Use the answers on this page
web-whose-replaces: Where both answer a question, the answer on this page then replaces the one kept under {new}.
web-whose-cancel: Go back
web-clear: Clear answer {number}
web-answered: "Answered: {answered} of {total}. Unanswered: {unanswered}."
web-unreadable: "These answers can't be read, and may get no marks: {numbers}. You can still save them as they are."
web-too-long: That is too long to be marked.
web-save: Save answers
web-saved: Look for {file} in your downloads, and give it to your instructor. This page sends nothing.
web-unsaved: You have not saved your answers to a file yet.
web-changed: Your answers have changed since you saved. Save again, and hand in the newest file.
web-shared-computer: On a shared computer, hand in your file first. Then delete it, and erase your answers here.
web-erase: Erase my answers from this browser
web-erase-confirm: Erase all your answers to this paper from this browser? A file that you saved stays as it is.

# On printed pages
pdf-how: Use a dark pen, and keep each answer inside its box. To take a tick back, fill its box in.
page: Page {page} of {pages}
figure: Figure
