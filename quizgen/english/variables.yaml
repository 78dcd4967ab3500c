# Random variables in solutions and figures. {name} is a variable's letter.
e: E({of})
var: Var({of})
sd: SD({of})
cov: Cov({of})
corr: Corr({of})
quantile: the {level}% quantile of {of}
median: the median of {of}
mode: the mode of {of}
given: "{of} (given {given})"
density: density({of})
a: a
b: b
shape: shape
rate: rate
precision: precision
prior-field: prior {field}
data-field: "{field} of the data"
posterior-field: posterior {field}
field-after: ({field} after {given})
if: "{then} if {condition}, and otherwise {otherwise}"
data-size: count
data-sum: sum
data-mean: mean
data-median: median
data-min: least
data-max: greatest
data-var: variance
data-sd: standard deviation

# What a variable is
write: Write {name} for {label}.
write-kind: Write “{name}” for how many of that kind are drawn.
write-kinds: Write “{name}” for how many of that kind are drawn, and likewise for the other kinds.
copies-sum: "{name} is the sum of {n} independent values of {of}."
copies-mean: "{name} is the mean of {n} independent values of {of}."
copies-max: "{name} is the greatest of {n} independent values of {of}."
copies-min: "{name} is the least of {n} independent values of {of}."
cases: "There are these cases:"
one-case: "Take this case:"
case: "{given}: {sentence}"
prior-is: Before the data, {sentence}
flat: That is the beta distribution with a = 1 and b = 1.
is-bernoulli: "{name} is 1 with probability {p}, and otherwise 0."
is-binomial: "{name} counts the successes in {n} independent trials, each with probability {p}, so it is binomial."
is-poisson: "{name} is Poisson, with mean {rate}."
is-integers: "{name} is equally likely to be any whole number from {first} to {last}."
is-geometric-trials: "{name} counts independent trials up to and including the first success, so it is geometric, with p = {p}."
is-geometric-failures: "{name} counts the failures before the first success in independent trials, so it is geometric, with p = {p}."
is-waiting-trials: "{name} counts the independent trials that it takes to reach {successes} successes, so it is negative binomial, with p = {p}."
is-waiting-failures: "{name} counts the failures before {successes} successes in independent trials, so it is negative binomial, with p = {p}."
is-urn: There are {size} to draw from, including {wanted} of the kind “{name}”. Drawing {draws} without replacement makes the count hypergeometric.
is-uniform: "{name} is uniform from {first} to {last}."
is-density: "{name} has the density {formula}, for x from {first} to {last}."
is-normal: "{name} is normal, with mean {mean} and standard deviation {sd}."
is-normal-derived: "{name} comes from adding and scaling normal variables, so it is normal too."
is-moments: "{name} has mean {mean} and standard deviation {sd}."
is-moments-derived: The mean and the spread of {name} follow from those of one value.
is-approximated: "{name} is taken to be normal, with mean {mean} and standard deviation {sd}."
is-approximated-derived: "{name} is about normal, by the central limit theorem."
continuity: Its values go in steps, but the normal curve is smooth. So put each limit halfway between the last value that counts and the first that doesn't (the continuity correction).
is-exponential: "{name} is exponential, with mean {mean} and rate {rate}."
is-gamma: "{name} is gamma, with shape {shape} and rate {rate}."
is-chi-squared: "{name} is chi-squared, with {df} degrees of freedom."
is-beta: "{name} is beta, with a = {a} and b = {b}."
is-t: "{name} has a t distribution with {df} degrees of freedom."
is-beta-binomial: "{name} counts the successes in {n} trials whose chance is beta, with a = {a} and b = {b}."
is-beta-waiting: "{name} is the wait for {successes} successes whose chance is beta, with a = {a} and b = {b}."
is-poisson-gamma: "{name} is Poisson, with a rate that is gamma, of shape {successes} and rate {rate}."
is-gamma-gamma: "{name} is a wait whose rate is gamma, of shape {shape} and rate {rate}."

# Figures
prior: prior
posterior: posterior
axis-probability: Probability
axis-density: Density
axis-count: Count
plot-bars: Each bar shows the probability of one value of {name}.
plot-curve: The density of {name}.
plot-both: The prior and the posterior of {name}.
plot-shaded: The part where {event} is shaded.
histogram: "A histogram. {bins}."
bin: "From {low} to under {high}: {count}"
