title: Bayesian and frequentist ideas
questions:
  - id: two-views-of-probability
    tags: [concepts, interpretation]
    params:
      chance: {from: 15%, to: 85%, step: 5%}
      past:
        - this manuscript was written before 1500
        - the ship sank east of the lighthouse
        - last night's fire started in the kitchen
      constant:
        - Saturn's core is more than 15 times as massive as the Earth
        - the oak on the village green is over 300 years old
        - the lake's deepest point is more than 80 m down
      trial:
        - a drawing pin of this make lands point up when tossed
        - a spin of this prize wheel stops on red
      sample:
        - a voter drawn at random from the register is over 50
        - a parcel drawn at random from the depot weighs under 2 kg
    text: |
      A frequentist uses probability only for long-run frequencies in a repeatable random process. A Bayesian also
      uses it for degrees of belief.

      Someone says, “The probability is {{ chance }} that …”. Which endings make sense as a degree of belief, but
      not as a long-run frequency?
    type: multiple
    choices:
      - text: '{{ past }}'
        correct: true
      - text: '{{ constant }}'
        correct: true
      - text: '{{ trial }}'
        feedback: This trial can be repeated, so the probability can be read as a long-run frequency.
      - text: '{{ sample }}'
        feedback: The random draw can be repeated, so the probability can be read as a long-run frequency.
    solution: |
      The endings “{{ past }}” and “{{ constant }}” are each simply true or false. Nothing is repeated, so a probability of
      {{ chance }} can only describe someone's uncertainty. The other two endings describe trials that can be run
      again and again, and both schools give them probabilities.

  - id: p-value-meaning
    tags: [concepts, p-values]
    params:
      p: {from: 0.004, to: 0.048, step: 0.001}
      study:
        - {who: patients, what: a new inhaler improves lung function}
        - {who: pupils, what: a reading scheme raises test scores}
        - {who: runners, what: a new shoe shortens race times}
      size: {from: 120, to: 400, step: 40}
    text: |
      A randomised trial on {{ size }} {{ study.who }} tests whether {{ study.what }}. The null hypothesis is that it
      has no effect, and the p-value is {{ p }}. What does this p-value mean?
    choices:
      - text: If there is no effect, a result at least this extreme has probability {{ p }}.
        correct: true
      - text: Given a result as extreme as this one, the probability of no effect is {{ p }}.
        feedback: That reverses the condition. The probability of a hypothesis is a posterior, and needs a prior.
      - text: If the trial is run again, it gives a significant result with probability {{ 1 - p }}.
        feedback: That depends on the true size of the effect, which the p-value does not give.
      - text: If there is an effect, a result at least this extreme has probability {{ 1 - p }}.
        feedback: A p-value is worked out under the null hypothesis alone. It gives no probability under the alternative.
    solution: |
      A p-value assumes the null hypothesis, and gives the probability of a result at least as extreme as the one
      seen. It is a probability of data given a hypothesis. Turning that round into the probability of the hypothesis
      given the data takes Bayes' rule, with a prior and a likelihood under the alternative.

  - id: significant-but-null
    tags: [concepts, p-values]
    population: compounds
    params:
      share: {from: 4%, to: 25%, step: 1%}
      level: [1%, 2%, 5%, 10%]
      power: {from: 50%, to: 90%, step: 5%}
    events:
      works: [has an effect, has no effect]
      significant: [significant result, no significant result]
    given:
      P(works): share
      P(significant | works): power
      P(significant | not works): level
    text: |
      A laboratory screens compounds for an effect on bacterial growth. Of these, {{ share }} have an effect and the
      rest have none. Each is tested once, at a significance level of exactly {{ level }}. For a compound that has an
      effect, the test's power is {{ power }}.

      A compound gives a significant result. What is the probability that it has no effect?
    answer: P(not works | significant)
    solution: |
      The significance level is the probability of a significant result given no effect, and the power is its
      probability given an effect. The question conditions the other way round, so it needs Bayes' rule.

      {{ steps }}

  - id: interval-claim
    tags: [concepts, intervals]
    params:
      level: [90%, 95%, 99%]
      low: {from: 18, to: 34}
      width: {from: 3, to: 8}
      high: low + width
      interval: [confidence, credible]
      claim:
        - kind: credible
          before: given the data and the model, the probability that the mean lies in this particular interval is
        - kind: confidence
          before: whatever the true mean is, the long-run share of such intervals that contain it, over repeated samples, is
    text: |
      From a random sample of a city's workers, a statistician reports a {{ level }} {{ interval }} interval for
      the mean commuting time of all the city's workers: {{ low }} to {{ high }} minutes.

      True or false: by the definition of a {{ interval }} interval, {{ claim.before }} {{ level }}.
    type: true-false
    answer: interval == claim.kind
    solution: |
      The statement defines a {{ claim.kind }} interval, and the one reported is a {{ interval }} interval.

      A credible interval holds {{ level }} of the posterior probability, so it speaks of this interval, given these
      data and a prior. A confidence interval comes from a method that captures the true value in {{ level }} of
      repeated samples. The two can have similar ends, but neither definition implies the other.

  - id: stopping-rule
    tags: [concepts, likelihood-principle]
    params:
      faulty: {from: 3, to: 9}
      tested: {from: 25, to: 60}
      item: [fuse, valve, switch]
    text: |
      Each {{ item }} from a production line is faulty with an unknown probability $\theta$. Given $\theta$, faults
      are independent. Ines decides in advance to test {{ tested }} items, and finds {{ faulty }} faulty ones. Jon
      decides to keep testing until he has found {{ faulty }} faulty ones, which takes him {{ tested }} tests.

      They start from the same continuous prior for $\theta$, and each uses only their own results. How do their
      posteriors compare?
    choices:
      - text: They are the same, because the two likelihoods are proportional.
        correct: true
      - text: They are the same, because the two results are equally probable for each $\theta$.
        feedback: The probabilities differ, since Jon's last test had to be a fault. They differ by a constant factor, which cancels.
      - text: They differ, because ending on a fault gives Jon's the higher mean.
        feedback: Ending on a fault changes only a constant factor in the likelihood, and that cancels in Bayes' rule.
      - text: They differ, because a fixed sample size makes Ines's narrower.
        feedback: The posterior depends on the data only through the shape of the likelihood, which is the same for both.
    solution: |
      Ines's likelihood is binomial and Jon's is negative binomial. Each is a constant times
      $\theta^{{ faulty }} (1 - \theta)^{{ tested - faulty }}$. The constants differ, but they cancel in Bayes' rule,
      so the same prior gives the same posterior. This is an instance of the likelihood principle. Their p-values
      can differ, since those also count results that were not seen.

  - id: what-a-prior-does
    tags: [concepts, priors]
    params:
      zero:
        - claim: Under Bayes' rule, a hypothesis with prior probability 0 never gains a positive probability.
          verdict: right
        - claim: Under Bayes' rule, strong enough evidence can give a positive probability to a hypothesis with prior 0.
          verdict: wrong
      narrow:
        - claim: With few data, a narrow prior in the wrong place can pull an estimate far from the truth.
          verdict: right
        - claim: With few data, the choice of prior usually matters less than it does with many data.
          verdict: wrong
      agreement:
        - claim: Two people who agree on the prior, the likelihood and the data must reach the same posterior.
          verdict: right
        - claim: Two people who agree on the likelihood and the data must reach the same posterior.
          verdict: wrong
    text: Which of these statements about priors are true?
    type: multiple
    choices:
      - text: '{{ zero.claim }}'
        correct: zero.verdict == 'right'
        feedback: Bayes' rule multiplies the prior by the likelihood, and 0 times any likelihood is 0.
      - text: '{{ narrow.claim }}'
        correct: narrow.verdict == 'right'
        feedback: The fewer the data, the more the posterior leans on the prior.
      - text: '{{ agreement.claim }}'
        correct: agreement.verdict == 'right'
        feedback: The prior, the likelihood and the data together fix the posterior. Different priors can give different ones.
      - text: A prior can bring the findings of earlier studies into an analysis.
        correct: true
      - text: A prior that is uniform for a probability $\theta$ is also uniform for $\theta^2$.
        feedback: If $\theta$ is uniform between 0 and 1, then $\theta^2$ is below 1/4 half the time. Flatness depends on the scale.
      - text: Changing the prior for a coin's chance of heads, $\theta$, can change the likelihood of the tosses at $\theta = 0.5$.
        feedback: The likelihood at a given $\theta$ comes from the model of the data alone. The prior changes the posterior.
    solution: |
      The posterior is proportional to the prior times the likelihood, and these are separate ingredients. So the
      prior can carry earlier knowledge, and different priors give different posteriors from the same likelihood.
      The risks follow too: a zero stays zero, and a confident but mistaken prior outweighs a small sample. Even a
      flat prior is a choice, since it is not flat on another scale.

  - id: peeking-at-a-test
    tags: [concepts, ab-testing]
    params:
      level: [1%, 2%, 5%, 10%]
      days: {from: 10, to: 30}
      visitors: {from: 500, to: 3000, step: 500}
      change: [checkout page, sign-up form, product photo]
    text: |
      A shop runs an A/B test of a new {{ change }}, with {{ visitors }} new visitors a day split at random between
      the two versions. Each evening, for up to {{ days }} days, the analyst tests all the data so far at the
      {{ level }} significance level. She stops and declares a difference as soon as one test is significant.

      Suppose that the versions perform equally well, and that each test on its own has a false positive rate of
      exactly {{ level }}. What is the probability that she declares a difference?
    choices:
      - text: More than {{ level }}, but less than $1 - {{ decimal(1 - level) }}^{{ days }}$
        correct: true
      - text: Exactly {{ level }}
        feedback: That holds for one test fixed in advance. Each further look is another chance of a false positive.
      - text: Exactly $1 - {{ decimal(1 - level) }}^{{ days }}$
        feedback: That would hold for independent tests. These share most of their data, so they tend to agree.
      - text: More than $1 - {{ decimal(1 - level) }}^{{ days }}$, but less than 100%
        feedback: Even independent tests would reach only that figure. Tests that share their data fall short of it.
      - text: More than 0%, but less than {{ level }}
        feedback: More data raise a test's power. They do not lower its false positive rate.
    solution: |
      The first evening alone gives a false positive with probability {{ level }}, and every later look adds to that.
      If the {{ days }} tests were independent, the total would be $1 - {{ decimal(1 - level) }}^{{ days }}$, or about
      {{ percent(1 - (1 - level) ^ days, 0) }}. But each test reuses the earlier data, so false positives tend to come
      together and the total is less. To keep it at {{ level }}, fix the sample size in advance or use a test
      designed for repeated looks.

  - id: mcmc-draws
    tags: [concepts, mcmc]
    params:
      draws: [4000, 5000, 8000, 10000]
      threshold: {from: 2, to: 6}
      positive: {from: 0.7 * draws, to: 0.95 * draws, step: 10}
      large: {from: 0.15 * draws, to: 0.45 * draws, step: 10}
    text: |
      An agronomist has a prior and a likelihood for $\delta$, the percentage change in wheat yield that a new
      fertiliser causes. She fits this Bayesian model to her field data by Markov chain Monte Carlo (MCMC). The chain
      converges, and she keeps {{ draws }} draws of $\delta$. Of these, {{ positive }} are above 0 and {{ large }} are
      above {{ threshold }}.
    parts:
      - text: Which distribution do her draws represent?
        choices:
          - text: The posterior distribution of $\delta$
            correct: true
          - text: The prior distribution of $\delta$
            feedback: The prior is an input, which she chose. MCMC combines it with the likelihood.
          - text: The sampling distribution of an estimate of $\delta$
            feedback: That describes repeated experiments. MCMC holds the observed data fixed.
          - text: The distribution of the data if $\delta = 0$
            feedback: The draws are values of the parameter, not of the data, and no null hypothesis is assumed.
        solution: |
          MCMC samples the posterior. It needs only the prior times the likelihood, so it avoids the integral in the
          denominator of Bayes' rule, which is often too hard to work out.
      - text: From the draws, estimate the probability that $\delta$ is above 0 but not above {{ threshold }}.
        answer: (positive - large) / draws
        as: probability
        mistakes:
          upper-limit-ignored:
            value: positive / draws
            feedback: That counts every draw above 0, including those above {{ threshold }}.
          lower-limit-ignored:
            value: 1 - large / draws
            feedback: That counts every draw up to {{ threshold }}, including those that are not above 0.
        solution: |
          A probability is estimated by the share of the draws that meet the condition. Every draw above
          {{ threshold }} is also above 0, so subtract one count from the other.

          {{ steps }}

  - id: new-seller-prior
    tags: [concepts, priors]
    points: 3
    params:
      a: {from: 12, to: 36}
      b: {from: 3, to: 8}
      orders: {from: 3, to: 7}
    text: |
      An online market estimates each seller's probability $\theta$ of delivering an order on time. Given $\theta$,
      orders are independent. From the records of its established sellers, the market has chosen a
      Beta({{ a }}, {{ b }}) prior, whose mean is {{ a }}/{{ a + b }}. A new seller has had {{ orders }} orders and
      delivered all of them on time, so the maximum likelihood estimate of her $\theta$ is 1.

      Find the posterior mean of her $\theta$. Then, in a sentence or two each, give one advantage of using the prior
      here and one risk.
    type: written
    space: 10
    solution: |
      Give one point for each of these.

      - The posterior is Beta({{ a + orders }}, {{ b }}), so its mean is {{ a + orders }}/{{ a + b + orders }}, or about
        {{ decimal((a + orders) / (a + b + orders), 2) }}.
      - Any sound advantage. For example, the prior brings in what is known about other sellers, or it stops
        {{ orders }} orders from producing the extreme estimate that she is never late.
      - Any sound risk. For example, new sellers may differ from established ones. The prior weighs as much as
        {{ a + b }} orders, so if it is wrong for her it will take many orders to correct.
