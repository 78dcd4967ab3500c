# Worked solutions.
title: "{title}: solutions to paper {paper}, code {code}"
key: "Key: {answer}"
rubric: Rubric
impossible: The numbers in this question contradict each other, so it has no answer.
given: "What we know:"
shown: "From the table:"
shown-tree: "From the tree:"
answer: "Answer: {answer}"
answers-too: "Also accepted: {answers}"
earlier: "Found already:"
cited: "{value}, from part ({label})"
earlier-answer: "{value}, the answer to part ({label})"
more: … and {count} more like these
letters: Write {letters}.
letter: "{letter} for {event}"
up-to-scale: The likelihoods L matter only in proportion to each other. So prior × likelihood is a weight, which becomes a probability once it is divided by the total weight.
why-right: "Why this is right:"
why-wrong: "Why the others are wrong:"
reason: "“{choice}”: {reason}"
arithmetic: "Put the numbers in:"

# Events and quantities in words
and: and
or: or
not: not {event}
opposite: the opposite of {event}
quoted: “{event}”
against: "{event} : {rival}"
everything: all
nothing: none
cases: cases
relative-likelihood: L({event})
weight: weight({event})
probability: P({event})
count: N({event})
odds: odds({event})
bayes_factor: Bayes factor({event})

# Distributions and functions, as formulas name them
name-uniform: Uniform
name-beta: Beta
name-gamma: Gamma
name-round: round
name-median: middle

# The rule behind each kind of step
story: "Work out the probabilities that the question describes:"
param: "First work out:"
solved: "Each given is an equation in the probabilities of the outcomes. Solving them together gives:"
complement: "Probabilities of all the alternatives add up to 1:"
joint: "Multiply to get the chance that the events happen together (the multiplication rule):"
independent: "These are independent here, so their probabilities multiply:"
irrelevant: "Once its direct causes are known, nothing else changes this chance:"
total: "Add up all the ways in which it can happen (the law of total probability):"
disjoint: "These cases can't happen together, so their probabilities add:"
add: "Add up the counts:"
remainder: "Take the other cases away from the total:"
union: "Add the two, then subtract the overlap, which was counted twice (the addition rule):"
overlap: "Rearrange the addition rule:"
unjoin: "Rearrange the multiplication rule:"
mixture: "The total is a weighted average of the two rates. Solve that for the weight:"
bayes: "By Bayes' rule, divide the chance of both together by the total chance of what was observed:"
conditional: "Keep only the cases that meet the condition, and take the share asked for:"
share: "Divide the cases asked about by the cases that could have been picked:"
odds-rule: "Odds compare the two sides:"
factor: "The Bayes factor compares how likely the evidence is on each side:"
from-odds: "Odds of x mean x chances for and 1 against. Divide the chances asked about by all of them:"
posterior-odds: "Posterior odds are the prior odds times the Bayes factor:"
binomial: "The number of successes in independent trials is binomial:"
binomial_cdf: "Add up the binomial probabilities of this many successes or fewer:"
poisson: "Use the Poisson probability of this count:"
poisson_cdf: "Add up the Poisson probabilities of this count or less:"
pdf: "Take the density at this value:"
cdf: "The distribution function gives the probability of this value or less:"
quantile: "The quantile is the value with this much probability below it:"

# An update from cause to evidence
is-prior: "Prior: {line}"
is-likelihood: "Likelihood: {line}"
likelihood-density: "An exact measurement has a density, not a probability. Take the density under each hypothesis:"
prior-times-likelihood: "Multiply prior by likelihood (the multiplication rule):"
new-prior: "The last posterior is now the prior. Multiply it by the likelihood of the new evidence:"
all-hypotheses: "Add up these products (the law of total probability):"
posterior-of-total: "By Bayes' rule, the posterior is prior × likelihood, divided by its total over all the hypotheses:"
posterior: "By Bayes' rule, the posterior is prior × likelihood, divided by the overall chance of the evidence:"
prior-odds: "The prior odds compare the two sides before the evidence:"

# True or false
condition: "Compare:"
test-product: Two events are independent exactly when the chance of both is the product of their chances.
test-rates: Two events are independent exactly when one is as likely with the other as without it.
less: "{left} is less than {right}."
greater: "{left} is greater than {right}."
equal: "{left} is the same as {right}."
so-independent: So they are independent.
so-dependent: So they are not independent.

# Natural frequencies. Events come in quotation marks; {population} is a plural noun.
frequency-start: To see it in whole numbers, picture {size} {population}.
frequency-again: Look again at the table of {size} {population} above.
frequency-total: The column {event} holds {sum} of the {size} {population}.
frequency-cell: The cell in the row {row} and the column {column} holds {count} of the {size} {population}.
frequency-union: The first row and the first column together hold {sum} of the {size} {population}.
frequency-share: Only the {sum} in the column {given} count. The row {event} has {count} of them, so the chance is {count} out of {total}.
frequency-ratio: Only the column {given} counts. It has {count} in the row {event} and {other} in the row {rival}, so the odds are {count} to {other}.

# The rules for random variables
same: "This is the same as:"
unaffected: "The condition is independent of this, so it changes nothing:"
cell: "Work out this cell of the table:"
certain: "Nothing is left to chance here:"
enumerated: "Go through all the ways that this can happen, and add up their probabilities:"
add-chances: "Add up the probabilities of the values that count:"
between: "Take the probability up to the upper limit, and subtract what lies below the lower limit:"
equally-likely: "All outcomes are equally likely, so divide those that count by all of them:"
equally-likely-pairs: "All pairs are equally likely. For each value of the first variable, count the pairs that fit. Add those up, and divide by the number of all pairs:"
one-value: "Work out the probability of each value:"
field: "Work out the numbers that the distribution needs:"
expected-events: "Multiply the rate by the time or amount in question, to get the number of events that are expected in it:"
too-few-events: "The wait is longer than this exactly when too few events have come by then. Add their Poisson probabilities:"
memoryless: "An exponential wait has no memory, so only the time that is still to come matters:"
marginal: "Add up the cells of the table that have this value:"
predict: "Weight the chance in each case by the posterior probability of that case:"
bernoulli-at: "One trial either succeeds or fails:"
binomial-at: "Use the binomial formula. It multiplies the number of orders in which the successes can come by the chance of any one order:"
poisson-at: "Use the Poisson formula, exp(−mean) × meanᵏ / k!, for the chance of k events:"
integers-at: "The values are equally likely, so divide those that count by all of them:"
urn-at: "Every selection is equally likely. On top, multiply the ways to choose from each kind. Below, count all the selections:"
geometric-trials-at: "Every trial but the last must fail, and the last must succeed:"
geometric-failures-at: "That many trials must fail, and the next must succeed:"
waiting-trials-at: "The last trial must be a success. Count the ways to place the failures among the trials before it, and multiply by the chance of any one such order:"
waiting-failures-at: "The last trial must be a success. Count the ways to place the failures among the trials before it, and multiply by the chance of any one such order:"
geometric-tail: "The wait goes on this long exactly when every trial so far has failed:"
geometric-head: "The wait is longer only if all of these trials fail:"
beta-binomial-at: "Average the binomial probability over the unknown chance. B is the beta function:"
beta-waiting-at: "Average the probability over the unknown chance. B is the beta function:"
poisson-gamma-at: "Averaged over a gamma rate, a Poisson count is negative binomial:"
next-trial: "The chance for one trial is the mean of the beta distribution:"
next-trials: "Multiply the chances trial by trial, successes first. A success has chance a / (a + b) and adds 1 to a. A failure has chance b / (a + b) and adds 1 to b. Every order is equally likely, so multiply by the number of orders too:"
look-up: "Look up the value with this much probability below it, in a table or with a calculator. That value is written F⁻¹:"
predicted-wait: "Average the exponential probability over the unknown rate:"
cumulative: "Add the probabilities from 0 up to here, with a calculator or a table:"
by-calculator: "Take the area to the left of this value from a calculator or a table:"
uniform-at: "Divide the length of the part that counts by the length of the whole range:"
density-area: "The probability is the area under the density. Integrate term by term (xⁿ becomes xⁿ⁺¹ / (n + 1)), and subtract the value at the lower limit from that at the upper:"
standardise: "Standardise to find z, and look up the area Φ(z) to its left:"
unstandardise: "Look up the z with this area to its left, which is written Φ⁻¹. Then go z standard deviations from the mean:"
exponential-tail: "An exponential wait lasts beyond t with probability exp(−t / mean), or exp(−rate × t):"
exponential-head: "An exponential wait is over by t with probability 1 − exp(−t / mean), or 1 − exp(−rate × t):"
exponential-quantile: "Set 1 − exp(−t / mean) equal to the probability, and solve for t:"
beta-power: "With b = 1, the area to the left of x is x to the power a:"
extreme-value: "All the values must be within this one, but not all within the next:"
max-at: "The greatest is at most this exactly when all of them are:"
min-at: "The least is above this exactly when all of them are:"
searched: "Solve for the value with this much probability below it:"
discrete-quantile: "Take the first value at which the running total reaches the probability:"
discrete-mode: "Take the value with the largest probability:"
peak: "Take the value where the density is highest:"
rescale: "Convert to the quantity that is asked for:"
weighted: "Multiply each value by its probability, and add:"
weighted-cells: "For each cell of the table, multiply its value by its probability, and add. Cells that give 0 are left out:"
enumerated-mean: "Multiply each of the values by its probability, and add:"
integrated: "Weight each value that is still possible by its probability or density:"
total-mean: "Weight the expected value in each case by the probability of that case:"
linear-mean: "Expected values add and scale as the variables do:"
independent-mean: "These are independent, so their expected values multiply:"
mean-square: "Rearrange Var(X) = E(X²) − E(X)²:"
mean-product: "Rearrange Cov(X, Y) = E(XY) − E(X) E(Y):"
variance: "The variance is the mean of the square minus the square of the mean, Var(X) = E(X²) − E(X)²:"
sd: "The standard deviation is the square root of the variance:"
scaled-variance: "Multiplying by a number multiplies the variance by its square. Adding a constant changes nothing:"
scaled-sd: "Multiplying by a number multiplies the standard deviation by its size. Adding a constant changes nothing:"
add-variances: "These are independent, so their variances add, even in a difference. Square any number that multiplies a variable:"
dependent-variances: "Add the variances and twice the covariance, as in Var(aX + bY) = a² Var(X) + b² Var(Y) + 2ab Cov(X, Y):"
covariance: "The covariance is the mean of the product minus the product of the means:"
no-covariance: "These are independent, so they have no covariance:"
linear-covariance: "Multiply out, and take the covariance of each pair:"
shared-covariance: "They vary together only through the unknown that they share:"
correlation: "Divide the covariance by both standard deviations, which are the square roots of the variances:"
sum-of-copies-mean: "The mean of a sum of n values is n times that of one:"
sum-of-copies-variance: "The variances of independent values add:"
sum-of-copies-sd: "Variances add, so the standard deviation grows with the square root of n:"
mean-of-copies-mean: "A sample's mean has the same expected value as one observation:"
mean-of-copies-variance: "Averaging n independent values divides the variance by n:"
mean-of-copies-sd: "Divide the standard deviation by the square root of n (the standard error):"
bernoulli-mean: "The mean of one trial is p:"
bernoulli-variance: "The variance of one trial is p × (1 − p):"
binomial-mean: "A binomial's mean is n × p:"
binomial-variance: "A binomial's variance is n × p × (1 − p):"
poisson-mean: "A Poisson count's mean is its rate:"
poisson-variance: "A Poisson count's variance equals its mean:"
integers-mean: "The mean lies halfway between the ends:"
integers-variance: "For n equally likely whole numbers in a row, the variance is (n² − 1) / 12:"
geometric-trials-mean: "The first success takes 1 / p trials on average:"
geometric-failures-mean: "There are (1 − p) / p failures on average before a success:"
geometric-trials-variance: "A geometric variance is (1 − p) / p²:"
geometric-failures-variance: "A geometric variance is (1 − p) / p²:"
waiting-trials-mean: "Each success takes 1 / p trials on average:"
waiting-failures-mean: "Each success comes after (1 − p) / p failures on average:"
waiting-trials-variance: "The wait for each success adds (1 − p) / p² to the variance:"
waiting-failures-variance: "The wait for each success adds (1 − p) / p² to the variance:"
urn-mean: "Each draw has the same chance, so multiply that by the number of draws:"
urn-variance: "Take the binomial variance, and correct it for drawing without replacement:"
beta-binomial-mean: "Multiply the number of trials by the mean of the unknown chance:"
beta-binomial-variance: "This is the binomial variance, made larger by the unknown chance:"
beta-waiting-mean: "Each success takes 1 / p trials, whose mean over a beta prior is (a + b − 1) / (a − 1):"
beta-waiting-variance: "This is the variance of the wait, made larger by the unknown chance:"
poisson-gamma-mean: "Multiply the exposure by the mean of the unknown rate:"
poisson-gamma-variance: "This is the Poisson variance, made larger by the unknown rate:"
gamma-gamma-mean: "Average the mean wait over the unknown rate:"
gamma-gamma-variance: "This is the variance of the wait, made larger by the unknown rate:"
uniform-mean: "The mean lies halfway between the ends:"
uniform-variance: "A uniform variance is the square of the length of the range, divided by 12:"
density-mean: "Multiply the density by x, and integrate over the whole range:"
density-square: "Multiply the density by x², and integrate over the whole range:"
normal-mean: "Work out the mean:"
normal-variance: "The variance is the square of the standard deviation:"
normal-sd: "Work out the standard deviation:"
normal-mode: "A normal curve is highest at its mean:"
moments-mean: "Work out the mean:"
moments-variance: "The variance is the square of the standard deviation:"
moments-sd: "Work out the standard deviation:"
approximated-variance: "The variance is the square of the standard deviation:"
exponential-mean: "An exponential's mean is 1 / rate:"
exponential-variance: "An exponential's variance is the square of its mean:"
exponential-sd: "An exponential's standard deviation equals its mean:"
gamma-mean: "A gamma distribution's mean is shape / rate:"
gamma-variance: "A gamma distribution's variance is shape / rate²:"
gamma-mode: "A gamma density is highest at (shape − 1) / rate:"
chi-squared-mean: "A chi-squared mean is its degrees of freedom:"
chi-squared-variance: "A chi-squared variance is twice its degrees of freedom:"
chi-squared-mode: "A chi-squared density is highest at 2 less than its degrees of freedom:"
beta-mean: "A beta distribution's mean is a / (a + b):"
beta-variance: "Use the formula for a beta distribution's variance:"
beta-mode: "A beta density is highest at (a − 1) / (a + b − 2):"
t-variance: "A t variance is df / (df − 2):"
max-mean: "The values cut the range into n + 1 pieces, of equal length on average:"
min-mean: "The values cut the range into n + 1 pieces, of equal length on average:"
max-variance: "Its share of the range is beta, with a = n and b = 1:"
min-variance: "Its share of the range is beta, with a = 1 and b = n:"
update-beta: "With a beta prior, the posterior is beta too. Add the successes to a, and the failures to b:"
update-gamma: "With a gamma prior, the posterior is gamma too. Add the count to the shape, and the amount observed (the time or the number of samples) to the rate:"
update-gamma-waits: "With a gamma prior, the posterior is gamma too. Add the number of waits to the shape, and their total time to the rate:"
precisions: "With a normal prior, the posterior is normal too. Work in precisions, which are 1 / variance:"
add-precisions: "The posterior's precision is the prior's plus the data's:"
update-normal: "The posterior mean weights the prior mean and the data by their precisions:"
from-precision: "The variance is 1 / precision:"
predicted-variance: "A new value varies both because the mean is unknown, and around that mean:"
each-pair: "Multiply for each pair of values, and compare that with the probability of both:"
last-pair: "Those all agree. The last pair has:"
test-values: Two variables are independent exactly when, for every pair of values, the chance of both is the product of their chances. One pair that fails settles it, and otherwise every pair must be checked.
test-covariance: Variables with a covariance are not independent. Normal variables without one are.
data-mean: "Add up the data, and divide by how many there are:"
data-var: "Add up the squared distances from the mean, and divide by n − 1:"
data-sd: "Take the square root of the variance:"
data-median: "Put the data in order, and take the middle value. If there are two, go halfway between them:"
name-t: t
name-chi: chi-squared
