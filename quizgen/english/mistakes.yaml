# Feedback on an answer that matches a known mistake: a lead, then the mistake's own entry.
# {working} is how the wrong value arises. {asked} is P({event} | {given}), or the like.
# {prior}, {rest}, {evidence}, {both}, {false_alarm} and {prior_odds} are quantities with their values.
# An entry NAME_CASE is for one case of NAME. Where only NAME is translated, that serves for all its cases.
matches: Your answer matches {working}.
matches_stated: Your answer matches the {number} in the question, which is {name}.
matches_copied: Your answer matches the {number} in the question.
matches_either: Your answer matches the {number} in the question, and also {working}.
matches_impossible: A chance can never be more than 100%, which is a quick check on any answer.
matches-inside: Your answer matches using {working} in place of {asked}.
matches-inside_count: Your answer matches {count} out of {total}, from using {working} in place of {asked}.
matches-too: It also has {working} in place of {asked}.
authored: Your answer matches a common mistake in this question.

inverse: That has the condition the wrong way round. What you know is {given}, so that goes after the bar, as in {asked}.
base-rate-only: That is the chance before you learn anything. It leaves out what you know, which is {given}.
joint: That is the chance of both things, out of all cases. Only the cases of {given} are still possible, so divide by {evidence}.
evidence-only: That is the overall chance of what you were told, so it is only the denominator. The question asks for the share of {event} among those cases, so {both} goes on top.
no-prior: That treats the possibilities as equally likely to begin with, but {prior}. Multiply each likelihood by its prior first.
likelihood-difference: A difference of likelihoods is not the probability of {event}, and it leaves out the prior, {prior}. Multiply each likelihood by its prior, then divide by the total.
pre-bayes: That divides all the cases of {event} by the cases of {given}. Only the cases that are both belong on top, and {both}.
specificity-for-false-alarm: The second term must count the other cases that also give {given}, but this one counts those that don't. The rate that you need is {false_alarm}.
unweighted-false-alarm: The second term is a likelihood on its own. Like the first, it must be multiplied by its prior, {rest}.
wrong-condition: That conditions on the opposite of what you know, which is {given}.
one-observation: That uses only one of the observations. The question gives you {given}, and all of it counts.
conditional-for-joint: That is a share of one group only. {asked} is a share of all cases, so multiply by the probability of that group.
assumed-independent: Multiplying the two overall probabilities works only for independent events, and these are not. The second factor must be conditional on the first.
marginal-for-joint: That covers only one of the conditions. {asked} needs all of them at once.
union-for-joint: That covers the cases where at least one holds. {asked} needs all of them at once.
double-counted: That counts the overlap more than once. Subtract the cases that were counted twice.
joint-for-union: That covers only the cases where all hold. “Or” also includes those where just one does.
one-branch: That is only one of the ways to get {event}. Add the other ways too.
plain-average: A plain average treats the groups as equally common. Weight each rate by its group's share.
plain-sum: Each of those rates is a share of a different group, so they can't simply be added. Weight each by its group's share.
complement: That is the chance of the opposite of what was asked. Subtract it from 1.
complement_percent: That is the chance of the opposite of what was asked. Subtract it from 100%.
complement_inside: That is the opposite event, so it takes in just the cases that should be left out.
probability-for-odds: That is a probability. For the odds, divide it by the probability of the alternative.
inverted-odds: Those are the odds the other way round. The event asked about goes on top.
inverted-odds_bayes_factor: That is the Bayes factor the other way round. The likelihood under the hypothesis asked about goes on top.
factor-only: That is only the strength of the evidence. Multiply it by the prior odds, {prior_odds}.

# With random variables
boundary: Check whether the limit itself counts. The question asks for {asked}.
exactly: That is the chance of one value only. {asked} takes in every value on that side of the limit.
one-end: That uses only one of the two limits. {asked} needs both.
condition-ignored: That leaves out what you know, which is {given}.
no-coefficient: That is the chance of one particular order. Multiply it by the number of orders.
with-replacement: That puts each one back before the next is drawn. Here they stay out, so the chances change from draw to draw.
swapped-outcomes: That swaps the chances of a success and a failure. Check which outcome is being counted.
trials-for-failures: That mixes up counting all the trials with counting only the failures. Check which is asked for.
variance-for-sd: That has a variance where a standard deviation belongs. The standard deviation is the square root of the variance.
sd-for-variance: That has a standard deviation where a variance belongs. The variance is the square of the standard deviation.
rate-for-mean: That mixes up a rate with a mean or a scale. Each is 1 divided by the other.
no-root-n: That uses the spread of one observation. A mean of n of them varies less, by a factor of the square root of n.
sds-added: That adds standard deviations. It is the variances that add, so add those and then take the square root.
sds-added_var: That adds standard deviations and squares the total. It is the variances that add.
variances-subtracted: That subtracts a variance. A difference varies as much as a sum does, so the variances add.
scale-not-squared: That multiplies the variance by the factor itself. A variance is in squared units, so the factor is squared too.
unweighted-mean: That is the plain average of the values, as if they were equally likely. Weight each by its probability.
second-moment: That is only the mean of the square. For the variance, subtract the square of the mean.
second-moment_sd: That takes the root of the mean of the square. Subtract the square of the mean first, to get the variance.
second-moment_cov: That is only the mean of the product. For the covariance, subtract the product of the two means.
function-of-mean: That puts the mean into the formula, which works only for a straight line. Apply the formula to each value first, and then average.
covariance-ignored: That treats the variables as independent. They are not, so twice their covariance comes in too.
density-for-probability: That is the height of the curve. A probability is an area under it.
z-for-probability: That is the z-score. Look up the area that goes with it.
wrong-tail: That is the cut-off in the other tail. Check on which side of it the given share lies.
no-correction: That leaves out the continuity correction. Move each limit halfway to the next value that is left out.
constant-dropped: That leaves out the fixed amount. It shifts the mean, though it doesn't change the spread.
covariance-for-correlation: That is the covariance. Divide it by both standard deviations.
z-for-t: That uses the normal distribution. The t distribution has heavier tails, so use it with its degrees of freedom.
data-only: That uses the data alone. The posterior combines them with the prior.
prior-only: That uses the prior alone. It must be updated with the data, {given}.
trials-as-failures: That adds all the trials to b. Only the failures go there.

# With data
divided-by-n: That divides the squared distances by n. A sample's variance divides them by n − 1.
root-left-out: That uses the variance. The standard deviation is its square root.
mean-for-median: That uses the mean. The median is the middle value, once the data are in order.

# Only for generated choices
wrong-number: Your answer matches the right method with {wrong} in place of {right}.
wrong-number_role: The {number} is {name}.
wrong-number_complement: The {number} is its complement, the chance of the opposite.
wrong-number_near: The {number} is out by one, so check it against the question.
wrong-number_misplaced: Check what each number in the question stands for.
filler: Your answer matches none of the usual mistakes, so it may be a guess or a slip in the arithmetic. Work it through one step at a time.

# What a number stands for, as {name} above. Here {name} is a variable's letter.
field_mean: the mean of {name}
field_sd: the standard deviation of {name}
field_variance: the variance of {name}
field_n: n, the number of trials or observations behind {name}
field_p: the chance of a success for {name}
field_rate: the rate of {name}
field_scale: the scale of {name}
field_shape: the shape of {name}
field_from: the lowest value of {name}
field_to: the highest value of {name}
field_successes: the number of successes for {name}
field_df: the degrees of freedom of {name}
field_a: the parameter a of {name}
field_b: the parameter b of {name}
