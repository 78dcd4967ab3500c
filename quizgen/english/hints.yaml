# Hints, and the small questions of "step by step". Both are for practice.
# A quantity in words. {name} is how formulas write it.
quantity-p: the probability {name}
quantity-p-of: the probability of {event}, written {name}
quantity-p-given: the probability of {event} given {given}, written {name}
quantity-n: the count {name}
quantity-all: the total number of cases, written {name}
quantity-n-of: the number of cases of {event}, written {name}
quantity-odds: "{name}"
quantity-odds-of: the odds of {event}, written {name}
quantity-odds-given: the odds of {event} given {given}, written {name}
quantity-e: the expected value {name}
quantity-var: the variance {name}
quantity-sd: the standard deviation {name}
quantity-cov: the covariance {name}
quantity-corr: the correlation {name}
quantity-a: the {name}
quantity-b: the {name}
quantity-shape: the {name}
quantity-rate: the {name}
quantity-precision: the {name}
quantity-density: the {name}
quantity-quantile: "{name}"
quantity-bayes_factor: the {name}
quantity-bayes_factor-given: the Bayes factor that {given} gives in favour of {event}
quantity-data: the {name} of the data

# The first hint: what is wanted, and the idea behind the last step
wanted: You need {quantity}.
wanted-first: On the way, you need {quantity}.
compare: Work out the numbers that the statement compares, and only then decide.
idea: Write down what each number in the question stands for, and which of them bear on what is asked.
idea-read: There is nothing to calculate. Say in words what is asked for, and look for the same thing in the question.
idea-independence: Ask whether knowing how one of them turned out would change the chances for the other.
idea-p: Say which outcomes count, and which don't, before you calculate.
idea-e: That is the average that you would get in the long run.
idea-e-posterior: Update the prior with the data first. Then take the mean of the distribution that you get.
idea-var: That is the average squared distance from the mean.
idea-sd: That is a typical distance from the mean, in the same units as the values.
idea-cov: It is positive when the two tend to be above their means together.
idea-corr: That is the covariance, on a scale from −1 to 1.
idea-quantile: This time you know the probability, and want the value that has that much below it.
idea-bayes: List the ways in which the evidence could arise. Of its total chance, what share belongs to the case that you are asked about?
idea-total: It can happen in more than one way. Split it into cases that don't overlap, as the branches of a tree do.
idea-joint: One thing must happen, and then the other as well. So you want a share of a share.
idea-complement: The opposite is easier to find. Start with that.
idea-conditional: The condition rules some cases out. Only those that are left count as the whole.
idea-share: Decide first which group the pick is made from, and then which of its members count.
idea-union: “Or” takes in the cases where both hold, but they must be counted only once.
idea-remainder: It is the missing piece of a total whose other pieces you know.
idea-factor: Ask how many times as likely the evidence is on one side as on the other. The prior plays no part.
idea-from-odds: You have the odds already. Think of them as shares of a whole.
idea-posterior-odds: Start from the odds before the evidence, and ask how strongly the evidence shifts them.
idea-add-chances: List the values that count. Check whether the limit itself is one of them.
idea-between: Sketch the curve, and shade the area between the two limits.
idea-standardise: Sketch the curve and shade the area. Ask how many standard deviations the limit lies from the mean.
idea-binomial-at: The trials are independent and alike, and the successes can come in any order.
idea-poisson-at: Start from the number of events that are expected in the stretch that is asked about.
idea-urn-at: Nothing is put back and order doesn't matter, so count selections.
idea-uniform-at: No part of the range is favoured, so a probability is a share of its length.
idea-memoryless: Ask whether the time already spent waiting makes any difference.
idea-equally-likely-pairs: Draw a grid of all the pairs, and mark those that count.
idea-update-beta: Think of the prior's a and b as successes and failures that were seen before.
idea-predict: What has been seen changes how likely each case is. Update those chances first, and then look ahead.
idea-next-trial: The chance of a success is unknown, so use its average in the light of the data.
idea-data-mean: That is what each would be if the total were shared out equally.
idea-data-median: Half of the data lie below it, and half above.
idea-data-sd: It measures how far the data typically lie from their mean.

# The second hint. A rule that has no entry here is told as solutions tell it.
rules: "Take these steps, in this order:"
likewise: Do the same for each of the others.
rule: This is plain arithmetic with the question's numbers. Decide what must be added, multiplied or divided, and why.
rule-read: Check which group each number describes. In a conditional probability, that group comes after the bar.
rule-complement: "Use the complement rule: take the chance of the opposite away from 1."
rule-conditional: "Use the definition of conditional probability: divide the chance of both by the chance of the condition."
rule-binomial-at: "Use the binomial formula. The chance of k successes in n trials is C(n, k) × pᵏ × (1 − p)ⁿ⁻ᵏ."
rule-poisson-at: "Use the Poisson formula. With mean m, the chance of k events is exp(−m) × mᵏ / k!."
rule-urn-at: "Use the hypergeometric formula: count the ways to choose from each kind, multiply them, and divide by the number of all selections."
rule-z-score: "Standardise: z = (value − mean) / standard deviation."
rule-z-for-area: Look up the z that has the right area to its left, in a normal table or with a calculator.
rule-standardise: Look up the area Φ(z) to the left of z, in a normal table or with a calculator.
rule-unstandardise: "Undo the standardising: value = mean + z × standard deviation."
rule-weighted: "Use the definition of an expected value: multiply each value by its probability, and add."
rule-linear-mean: "Use the linearity of expectation: expected values add and scale as the variables do."
rule-total-mean: "Use the law of total expectation: weight the expected value in each case by the probability of that case."

# The last hints
numbers: "Start from these numbers:"
so-far: "The working so far:"
last-step: "Now finish it: {formula}"
last-numbers: "Now work out {formula}."
last-side: "To decide, you still need this: {formula}"
last-quotient: The last step is a division, with {top} on top and {bottom} below.

# Step by step. {quantity} is in words, and {formula} in numbers.
find: Find {quantity}.
find-given: Pick out {quantity}. The question gives it.
find-shown: Read off {quantity}.
find-z-score: Find the z-score of {value}. That is how many standard deviations it lies above the mean, and is negative below it.
find-z-for-area: Find the z that has an area of {value} to its left, under the standard normal curve.
find-for-poisson: Find the mean number of events in the stretch that is asked about.
find-for-t: Find the degrees of freedom.
find-for-chi: Find the degrees of freedom.
count-choose: Count the ways to choose {k} out of {n}, when order doesn't matter.
count-factorial: Count the ways to put {n} different things in order.
count-ordered: Count the ways to put {k} out of {n} different things in order.
count-repeats: Count the ways to fill {k} places, with {n} choices for each.
to-odds: Turn the probability {n} into odds, as one number.
piece-binomial-at-factor: Find the probability of the successes and failures coming in one particular order.
piece-urn-at-top: Count the selections that hold just what is asked for.
piece-equally-likely-pairs-top: Count the pairs that fit what is asked.
piece-equally-likely-pairs-bottom: Count all the possible pairs.
piece-union-first: "Add the two probabilities, which counts their overlap twice: {formula}."
piece-weighted-summand: "Multiply a value by its probability: {formula}."
piece-total-mean-summand: "Multiply the probability of a case by the expected value in that case: {formula}."
piece-unstandardise-summand: Multiply z by the standard deviation, to find how far above the mean the value lies. Below the mean, that is negative.
piece-exponential-head-subtracted: Find the probability of the opposite, that the wait lasts longer than this.
piece-data-mean-top: Add up the data.
piece-data-var-top: Add up the squared distances of the data from their mean.
work-out: Work out {formula}.
work-out-top: The calculation has a fraction in it. Work out its top, {formula}.
work-out-bottom: The calculation has a fraction in it. Work out its bottom, {formula}.
work-out-factor: Work out {formula}, one of the numbers to be multiplied.
work-out-summand: Work out {formula}, one of the numbers to be added.
work-out-subtracted: Work out {formula}, which is then to be taken away.

# Slips in a step
slip-added: That adds {numbers}. They must be multiplied.
slip-multiplied: That multiplies {numbers}. They must be added.
slip-not-subtracted: That adds {numbers}. The second must be taken from the first.
slip-not-divided: That multiplies {numbers}. The first must be divided by the second.
slip-upside-down: That division is upside down. Check which number goes on top.
slip-wrong-sign: That has the wrong sign. Check which side of the mean you are on, or which number is taken from which.
slip-unfinished: That is only one of the numbers that go into this step.
slip-ordered: That counts every order separately. Divide by the number of orders of those chosen.
slip-other-number: That is {name}, which is another quantity.
