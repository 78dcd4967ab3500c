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
    hints:
      - For each ending, ask whether you could repeat something many times, and count how often it comes true.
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
    hints:
      - Ask what is assumed to be true while a p-value is worked out, and what it is then the probability of.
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
    hints:
      - >-
        Ask what the statement treats as uncertain: the true mean, or the interval that a sample happens to
        give.
      - >-
        A confidence level says how often the method succeeds in repeated samples. A credible level is a
        probability for the unknown, given these data.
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
    hints:
      - A posterior is proportional to the prior times the likelihood.
      - Write down each person's likelihood, and compare the parts that depend on the unknown.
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
    hints:
      - A posterior is proportional to the prior times the likelihood. Test each statement against that product.
      - Try extreme cases, such as a prior of zero, a flat prior, or a great deal of data.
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
    hints:
      - >-
        Compare one look at the data with many. Then ask whether tests that share most of their data are
        independent.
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
        hints:
          - >-
            Ask what goes into the method, and which distribution a Bayesian wants at the end of fitting a
            model.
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
        hints:
          - The draws stand in for the posterior, so a probability is a share of the draws.
          - Count the draws between the two limits by subtracting, and divide by the number of all draws.
          - >-
            The {{ positive }} draws above 0 include the {{ large }} above {{ threshold }}. There are
            {{ draws }} in all.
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
    hints:
      - >-
        With a beta prior, add the successes to its first parameter and the failures to its second. The mean is
        the first over their sum.
      - Ask how far so few orders can be trusted, and whether new sellers need be like established ones.
    solution: |
      Give one point for each of these.

      - The posterior is Beta({{ a + orders }}, {{ b }}), so its mean is {{ a + orders }}/{{ a + b + orders }}, or about
        {{ decimal((a + orders) / (a + b + orders), 2) }}.
      - Any sound advantage. For example, the prior brings in what is known about other sellers, or it stops
        {{ orders }} orders from producing the extreme estimate that she is never late.
      - Any sound risk. For example, new sellers may differ from established ones. The prior weighs as much as
        {{ a + b }} orders, so if it is wrong for her it will take many orders to correct.

  - id: what-is-random
    tags: [concepts, interpretation]
    params:
      school: [Bayesian, frequentist]
      size: {from: 30, to: 120, step: 5}
      study:
        - {who: An ecologist, things: trout from a lake, what: mass of all the lake's trout, does: weighs}
        - {who: A forester, things: pines from a plantation, what: height of all its pines, does: measures}
        - {who: An inspector, things: loaves from a bakery, what: mass of all its loaves, does: weighs}
    text: |
      {{ study.who }} {{ study.does }} a random sample of {{ size }} {{ study.things }}. She then reports a {{ school }}
      interval for $\mu$, the mean {{ study.what }}.

      In the probability statement behind her interval, what is treated as random, and what as fixed?
    choices:
      - text: The parameter $\mu$ is random, and the data are fixed.
        correct: school == 'Bayesian'
        feedback: That is the Bayesian view. A posterior describes uncertainty about $\mu$, given the data that were seen.
      - text: The data are random, and the parameter $\mu$ is fixed.
        correct: school == 'frequentist'
        feedback: That is the frequentist view. A confidence level describes repeated samples, with $\mu$ held constant.
      - text: Both the parameter $\mu$ and the data are random.
        feedback: A Bayesian model starts like that, but the posterior conditions on the data. A frequentist gives $\mu$ no distribution.
      - text: Both the parameter $\mu$ and the data are fixed.
        feedback: With both held fixed, the interval either contains $\mu$ or does not, and nothing is left to have a probability.
    hints:
      - >-
        A Bayesian uses probability for whatever is not known. Once the trout are weighed, what does she know,
        and what not?
    solution: |
      A Bayesian holds the **data fixed** at what was seen, and treats the **parameter as random**. That does not mean
      that $\mu$ changes: its distribution describes what she knows of it. A frequentist holds the **parameter fixed**,
      though unknown, and treats the **data as random**, asking how the interval would vary from sample to sample.

  - id: two-credible-intervals
    tags: [concepts, intervals]
    params:
      average: {from: 1.2, to: 6, step: 0.1}
      level: [80%, 90%, 95%]
      place: [canal bank, sea wall, railway cutting, flood bank]
    variables:
      lambda: {label: the mean number of burrows per kilometre, exponential: {mean: average}}
    text: |
      A surveyor finds no animal burrows in a short stretch of a {{ place }}. Her posterior for $\lambda$, the mean
      number of burrows per kilometre, is exponential with mean {{ average }}. Its density is highest at 0 and falls
      steadily from there. She wants a credible interval for $\lambda$, at the {{ level }} level.
    parts:
      - text: What is the upper end of the equal-tailed interval?
        answer: quantile(lambda, (1 + level) / 2)
        mistakes:
          one-tail:
            value: quantile(lambda, level)
            feedback: That leaves all of the other {{ 100% - level }} above the interval. Half of it belongs below.
        solution: |
          An equal-tailed interval leaves {{ percent((1 - level) / 2) }} of the posterior on each side, so
          {{ percent((1 + level) / 2) }} lies below its upper end.

          {{ steps }}
      - text: What is the upper end of the highest-density interval?
        answer: quantile(lambda, level)
        mistakes:
          equal-tails:
            value: quantile(lambda, (1 + level) / 2)
            feedback: That ends the equal-tailed interval, which leaves out the values near 0, where the density is highest.
        solution: |
          A highest-density interval takes the values of greatest density first. Here it starts at 0, and runs on until
          it holds {{ level }} of the posterior.

          {{ steps }}
      - text: How does the highest-density interval compare with the equal-tailed one?
        choices:
          - text: It is shorter, and holds the same probability.
            correct: true
          - text: It is longer, and holds the same probability.
            feedback: Where the density is higher, less width is needed to hold the same probability.
          - text: It is shorter, and holds less probability.
            feedback: Both are {{ level }} intervals, so each holds {{ level }} of the posterior.
          - text: It is just as long, and holds more probability.
            feedback: Each holds {{ level }} of the posterior. Their lengths differ, since this posterior is skewed.
        hints:
          - Sketch the density, and mark both intervals on it. Compare their lengths, and the area over each.
        solution: |
          Each holds {{ level }} of the posterior, and no interval that does so is shorter than the highest-density
          one. The two coincide for a symmetric posterior with one peak, but this one is skewed.

  - id: vague-or-informative
    tags: [concepts, priors]
    params:
      a: {from: 24, to: 48}
      b: {from: 10, to: 20}
      grafts: {from: 10, to: 20}
      taken: {from: 3, to: floor(grafts / 2)}
      expert: [Nadia, Oskar]
    variables:
      theta: {label: the probability that a graft takes, beta: {a: a, b: b}}
      K: {label: the number of grafts that take, binomial: {n: grafts, p: theta}}
    text: |
      Two growers try a new way to graft pear trees. Each graft takes with an unknown probability $\theta$ and, given
      $\theta$, the grafts are independent. Nadia's prior for $\theta$ is
      Beta({{ a if expert == 'Nadia' else 1 }}, {{ b if expert == 'Nadia' else 1 }}), and Oskar's is
      Beta({{ a if expert == 'Oskar' else 1 }}, {{ b if expert == 'Oskar' else 1 }}). They make {{ grafts }} grafts,
      and {{ taken }} of them take.
    parts:
      - text: How are the two priors best described?
        choices:
          - text: Nadia's is informative, and Oskar's is vague.
            correct: expert == 'Nadia'
            feedback: Beta(1, 1) is flat, so it is the vague one. Larger parameters concentrate a prior.
          - text: Nadia's is vague, and Oskar's is informative.
            correct: expert == 'Oskar'
            feedback: Beta(1, 1) is flat, so it is the vague one. Larger parameters concentrate a prior.
          - text: Both are vague, since $\theta$ is unknown.
            feedback: An unknown value can still have a concentrated prior. Beta({{ a }}, {{ b }}) weighs as much as {{ a + b }} grafts.
          - text: Both are informative, since each has a known mean.
            feedback: Beta(1, 1) has a mean, but it favours no value between 0 and 1. It is the spread that matters.
        hints:
          - >-
            Think of a beta prior's two parameters as successes and failures that were seen before. How much has
            each grower seen?
        solution: |
          Beta(1, 1) is flat from 0 to 1. It is a **vague** prior, which leaves the data to decide. {{ expert }}'s
          Beta({{ a }}, {{ b }}) is concentrated near {{ decimal(E(theta), 2) }}. It is an **informative** prior, and
          weighs as much as {{ a + b }} earlier grafts.
      - text: What is the posterior mean of $\theta$ for the grower whose prior is the more informative?
        answer: E(theta | K == taken)
        digits: 3
        mistakes:
          vague-prior:
            value: (1 + taken) / (2 + grafts)
            feedback: That uses Beta(1, 1), which is the vague prior.

  - id: a-a-tests
    tags: [concepts, ab-testing]
    params:
      runs: {from: 200, to: 600, step: 10}
      level: [4%, 5%, 10%]
      tool: [sound, faulty]
      noise: {from: -2, to: 3}
      seen: round(runs * level * (1 if tool == 'sound' else 3), 0) + noise
    require:
      - seen != runs * level
    variables:
      X: {label: the number of significant results from a sound tool, binomial: {n: runs, p: level}}
    text: |
      Before it trusts a new A/B testing tool, a news site runs {{ runs }} independent A/A tests. In each, readers are
      split at random into two groups that see the very same page, and the tool compares the groups' click rates at
      the {{ level }} significance level.
    parts:
      - text: If the tool's false positive rate is as stated, what is the expected number of significant results?
        answer: E(X)
        as: number
      - text: In fact {{ seen }} of the tests are significant. What is the best conclusion?
        choices:
          - text: That is in line with chance, so it shows no fault in the tool.
            correct: tool == 'sound'
            feedback: Compare {{ seen }} with the {{ runs * level }} expected, give or take about {{ decimal(SD(X), 0) }}.
          - text: That is far more than chance gives, so the tool is suspect.
            correct: tool == 'faulty'
            feedback: Compare {{ seen }} with the {{ runs * level }} expected, give or take about {{ decimal(SD(X), 0) }}.
          - text: A sound tool would give none at all, so this one is faulty.
            feedback: Even a sound tool calls {{ level }} of such tests significant. That is what its level means.
          - text: In those tests, one group's page really was the better one.
            feedback: Both groups saw the same page, so every significant result is a false positive.
        hints:
          - >-
            Ask whether there is any real difference to find. Then compare the count with your answer to part
            (a).
        solution: |
          In an A/A test the null hypothesis is true by design, so it measures the tool's false positive rate. A sound
          tool gives about {{ runs * level }} significant results here, with a standard deviation of
          {{ decimal(SD(X), 1) }}. A count of {{ seen }} is
          {{ 'well within the usual range' if tool == 'sound' else 'far above that, so check the split and the test' }}.
