# Worked solutions.
title: "{title}: solutions to paper {paper}, code {code}"
key: "Key: {answer}"
rubric: Rubric
impossible: The numbers in this question contradict each other, so it has no answer.
given: "What we know:"
shown: "From the table:"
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
posterior-odds: "Posterior odds are the prior odds times the Bayes factor:"
binomial: "The number of successes in independent trials is binomial:"
binomial_cdf: "Add up the binomial probabilities of this many successes or fewer:"
poisson: "Use the Poisson probability of this count:"
poisson_cdf: "Add up the Poisson probabilities of this count or less:"
pdf: "Take the density at this value:"
cdf: "The distribution function gives the probability of this value or less:"
quantile: "The quantile is the value with this much probability below it:"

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
frequency-group: "{event} applies to {count} of them."
frequency-split: "{group} applies to {count} of them, and {event} to {both} of those."
frequency-total: So {event} applies to {sum} of the {size} {population}.
frequency-joint: That is {count} of the {size} {population}.
frequency-union: So at least one of the two applies to {sum} of the {size} {population}.
frequency-share: In all, {given} applies to {sum} of them. Among those, {event} applies to {count}, so the chance is {count} out of {total}.
frequency-odds: So where {given} applies, the odds are {count} to {other}.

# Hints in practice
hint-wanted: "Start by naming what you need: {quantities}."
hint-shape: "The last step has this shape. Put the numbers in:"
hint-read: There is little to calculate. Read the question again, and check what each statement or number in it describes.
