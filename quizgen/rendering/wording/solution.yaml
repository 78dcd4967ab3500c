# Worked solutions.
given: "What we know:"
shown: "From the table:"
answer: "Answer: {answer}"
answers-too: "Also accepted: {answers}"
part: part ({label})
condition: "Compare the two sides:"
arithmetic: "Put the numbers in:"

# Events and quantities in words
and: and
or: or
not: not “{event}”
against: "{event} : {rival}"
everything: all
probability: P({event})
count: N({event})
odds: odds({event})
bayes_factor: Bayes factor({event})

# The rule behind each kind of step
story: "Work out the probabilities that the question describes:"
param: "First work out:"
solved: "Each given is an equation in the probabilities of the outcomes. Solving them together gives:"
complement: "Probabilities of all the alternatives add up to 1:"
joint: "Multiply along each branch to get the chance that its events happen together:"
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
bayes: "By Bayes' rule, take the share of the evidence that comes from this cause:"
conditional: "Keep only the cases that meet the condition, and take the share asked for:"
share: "Divide the cases asked about by the cases that could have been picked:"
odds-rule: "Odds compare the two sides:"
factor: "The Bayes factor compares how likely the evidence is on each side:"
posterior-odds: "Posterior odds are the prior odds times the Bayes factor:"
