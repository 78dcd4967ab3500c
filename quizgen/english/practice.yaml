# What `quizgen practice` says to a student. What it shares with `take` is in take.yaml.
welcome: Practice
keys: Type {hint} for a hint, {skip} for another question, or {quit} to finish.
keys-steps: If you are stuck, type {steps} to go step by step, or press Enter to see the answer.
keys-piped: One line is read for each part.
title: "Question {number}: {topic}"
title-counted: "Question {number} of {total}: {topic}"
level-1: easier
level-2: middling
level-3: harder
none-left: That was the last question. Start another round to see them again.
again: Another try at one that gave you trouble.
ask: Your answer
ask-part: Your answer to ({label})
hint: Hint {number} of {total}
no-hints: There is no hint for this one. Press Enter to see the answer.
no-more-hints: That was the last hint. Press Enter to see the answer.
try-again: Try once more, or press Enter to see the answer.
try-again-steps: Try once more, type {steps} to go step by step, or press Enter to see the answer.
step: Step {number} of {total}
ask-step: Your answer to step {number}
in-steps: Answer this step, or press Enter to see how it goes.
last-step: Now finish the question.
no-steps: This one has no smaller steps.
accepted: Accepted.
written: Written answers don't count here. Judge yours by the rubric.
overcome: "This time you avoided your earlier mistake: {mistake}."
solution: Solution
solution-part: Solution to ({label})
rubric: Rubric
rubric-part: Rubric for ({label})
to-solution: Press Enter for the solution.
to-next: Press Enter for the next question, or type {quit}.
to-summary: Press Enter for your summary.

# Words to type after a slash, and what they do
word-hint: hint
help-hint: Show a hint. An answer counts for less after one.
word-steps: steps
help-steps: Work it out in small questions, one at a time. That counts as one hint.
help-skip: Go on to another question. What you skip doesn't count.
help-quit: Finish, and see your progress.

# The summary
summary: Your progress
total: "This round: {right} of {answered} right."
total-hinted: "This round: {right} of {answered} right, {hinted} with help."
total-none: No answers were marked this round.
column-topic: Topic
column-mastery: Mastery
column-change: Change
column-round: This round
share: "{right} of {answered}"
untried: "Not tried yet: {topics}"
mistakes: Mistakes to watch for
times: "{times}x"

# Each mistake in a few words. One that is not here goes by its name.
mistake-inverse: turning the condition round
mistake-base-rate-only: ignoring the evidence
mistake-joint: not dividing by the probability of the condition
mistake-evidence-only: giving the probability of the condition
mistake-no-prior: leaving out the prior
mistake-likelihood-difference: subtracting the likelihoods
mistake-pre-bayes: dividing the prior by the probability of the evidence
mistake-specificity-for-false-alarm: using the opposite of the false-alarm rate
mistake-unweighted-false-alarm: not weighting the false alarms by their prior
mistake-wrong-condition: conditioning on the opposite event
mistake-one-observation: using only one of the observations
mistake-conditional-for-joint: giving a conditional probability for “and”
mistake-assumed-independent: treating dependent events as independent
mistake-marginal-for-joint: using only one of the events for “and”
mistake-union-for-joint: reading “and” as “or”
mistake-double-counted: counting the overlap twice
mistake-joint-for-union: reading “or” as “and”
mistake-one-branch: using only one branch of the tree
mistake-plain-average: averaging rates without their weights
mistake-plain-sum: adding rates without their weights
mistake-complement: giving the probability of the opposite
mistake-probability-for-odds: giving a probability for odds
mistake-inverted-odds: turning the odds round
mistake-factor-only: leaving out the prior odds
mistake-wrong-number: using a wrong number in the right method

# Warnings about the history
history-damaged: "Warning: your practice history is damaged, so a new one starts. The old one is kept as {file}"
history-newer: "Warning: {file} is from a newer quizgen and is left as it is, so this round won't be remembered. Upgrade quizgen to use it."
history-unsaved: "Warning: your progress can't be saved in {file}. You can still practise. To keep it elsewhere, set QUIZGEN_DATA_DIR to a folder."
