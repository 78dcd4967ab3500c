title: Statistical inference
questions:
  - id: allotment-pumpkins
    tags: [inference, summaries]
    params:
      n: [6, 7, 8]
      typical: {from: 7, to: 14}
      masses: {sample: {gamma: {shape: 12, scale: typical / 12}}, n: n, places: 1}
    require:
      - abs(mean(masses) - median(masses)) >= 0.05
      - sd(masses) >= 1
    text: |
      A gardener weighs a sample of {{ n }} pumpkins from her allotment. Their masses, in kilograms, are:

      {{ masses }}
    parts:
      - text: Find the mean mass, in kilograms.
        answer: mean(masses)
      - text: Find the median mass, in kilograms.
        answer: median(masses)
      - text: Find the sample standard deviation, in kilograms. Use the divisor $n - 1$.
        answer: sd(masses)

  - id: bicycle-repair-histogram
    tags: [inference, summaries, histogram]
    params:
      n: {from: 21, to: 35, step: 2}
      quickest: {from: 5, to: 35}
      minutes:
        sample: {density: {from: quickest, to: quickest + 60, formula: (quickest + 60 - x) / 1800}}
        n: n
        places: 1
      start: 10 * floor(median(minutes) / 10)
    text: |
      A bicycle workshop timed every repair that it did last week. Each bar includes the time at its left edge, but not
      the time at its right edge.

      {{ histogram(minutes, 10) }}
    parts:
      - text: How many repairs did the workshop do?
        answer: size(minutes)
        as: count
        hints:
          - Every repair is counted in exactly one bar.
          - A bar's height is its frequency, and the frequencies add up to the size of the sample.
          - Read each bar's height from the scale, and add them all.
        solution: Each repair is counted in just one bar, so add up the heights of the bars. They come to {{ n }}.
      - text: Which bar holds the median time? Give the time at its left edge, in minutes.
        answer: start
        as: count
        hints:
          - The median is the middle time, once the repairs are in order.
          - Use cumulative frequencies. Add up the bars' heights from the left.
          - >-
            Stop at the bar where the running total passes half of your answer to part (a), and read off its
            left edge.
        solution: |
          With the {{ n }} times in order, the median is number {{ (n + 1) / 2 }}. Add up the heights of the bars from
          the left. The total first reaches {{ (n + 1) / 2 }} in the bar from {{ start }} to {{ start + 10 }} minutes.

  - id: car-park-sample-mean
    tags: [inference, standard-error, central-limit-theorem]
    params:
      mu: {from: 38, to: 62}
      sigma: {from: 21, to: 34}
      n: {from: 50, to: 120, step: 5}
      limit: {from: mu + 2, to: mu + 7}
    require:
      - 0.5 <= (limit - mu) / (sigma / sqrt(n)) <= 2.2
    variables:
      X: {label: the length of one stay, moments: {mean: mu, sd: sigma}}
      M: {label: the sample mean, mean: {of: X, n: n}, approximate: normal}
    text: |
      The lengths of stays in a hospital car park are skewed to the right, with a mean of {{ mu }} minutes and a
      standard deviation of {{ sigma }} minutes. An auditor takes a random sample of {{ n }} independent stays.
    parts:
      - text: Find the standard error of the sample mean, in minutes.
        answer: SD(M)
      - text: What does the central limit theorem say is approximately normal here?
        choices:
          - text: The distribution of the sample mean, over repeated samples
            correct: true
          - text: The distribution of the {{ n }} stays in the auditor's sample
            feedback: A large sample looks like its population, so these stays will be skewed too.
          - text: The distribution of all the stays, once enough have been sampled
            feedback: Sampling does not change the population, which is still skewed.
          - text: The distribution of the population mean, over repeated samples
            feedback: The population mean is a fixed number. It is the sample mean that varies.
      - text: Use the theorem to find the approximate probability that the sample mean exceeds {{ limit }} minutes.
        answer: P(M > limit)

  - id: bin-survey-proportion
    tags: [inference, standard-error, sample-size]
    params:
      n: {from: 150, to: 400, step: 10}
      composting: {from: 40, to: 160}
      margin: {from: 0.02, to: 0.045, step: 0.005}
      level:
        - {confidence: 90%, z: 1.645}
        - {confidence: 95%, z: 1.96}
        - {confidence: 99%, z: 2.576}
      needed: (level.z / margin) ^ 2 * composting / n * (1 - composting / n)
    require:
      - 0.18 <= composting / n <= 0.42
      - needed > n
      - 0.1 < needed - floor(needed) < 0.9
    variables:
      X: {label: whether one household composts, bernoulli: {p: composting / n}}
      M: {label: the sample proportion, mean: {of: X, n: n}}
    text: |
      A city council asks a random sample of {{ n }} households about their food waste, and {{ composting }} say that
      they compost it. The sample is a tiny share of the city, so treat the households as independent.
    parts:
      - text: Estimate the standard error of the sample proportion. Give it as a decimal.
        answer: SD(M)
        hints:
          - A standard error says how much the proportion would vary from one sample to another.
          - >-
            The standard error of a proportion is $\sqrt{p (1 - p) / n}$, with the sample's proportion for
            $p$.
          - Here $p$ is {{ composting }} out of {{ n }}, and $n = {{ n }}$.
        solution: |
          The city's own proportion is unknown, so the sample's, {{ composting }} in {{ n }}, stands in for it.

          {{ steps }}
      - text: >-
          A new survey is to give a {{ level.confidence }} confidence interval with a margin of error of at most
          {{ margin }}. What is the smallest sample that will do? Use $z = {{ level.z }}$, and take the proportion to
          be exactly that in the first sample.
        answer: ceil((level.z / margin) ^ 2 * Var(X))
        as: count
        mistakes:
          rounded-down:
            value: floor(needed)
            feedback: That sample leaves the margin of error just too large. Round a sample size up.
          half-for-proportion:
            value: ceil((level.z / margin) ^ 2 / 4)
            feedback: That takes the proportion to be 0.5. Use the one from the first sample.
        hints:
          - The margin of error shrinks as the sample grows. Find the size at which it is just small enough.
          - The margin of error is $z \sqrt{p (1 - p) / n}$. Solve that for $n$, and round up.
          - >-
            Here $z = {{ level.z }}$, $p$ is {{ composting }} out of {{ n }}, and the margin is {{ margin }},
            taken as a decimal.
        solution: |
          The margin of error is $z \sqrt{p (1 - p) / n}$. Setting it to $m$ gives $n = (z / m)^2 \, p (1 - p)$, which
          must be rounded up.

          {{ steps }}

  - id: honey-jars-z-interval
    tags: [inference, intervals, normal]
    params:
      sigma: {from: 4, to: 9, step: 0.5}
      n: {from: 12, to: 40}
      average: {from: 336, to: 346, step: 0.1}
      level: [90%, 95%, 98%, 99%]
    variables:
      X: {label: one jar's fill minus the machine's mean, normal: {mean: 0, sd: sigma}}
      M: {label: the error in the sample mean, mean: {of: X, n: n}}
    text: |
      A machine fills jars with honey. The fills are independent and normal, with an unknown mean and a known standard
      deviation of {{ sigma }} g. A random sample of {{ n }} jars has a mean fill of {{ average }} g.
    parts:
      - id: margin
        text: >-
          Find the margin of error, in grams, of the two-sided {{ level }} $z$ confidence interval for the machine's
          mean fill. That is half of the interval's width.
        answer: quantile(M, (1 + level) / 2)
        digits: 2
        mistakes:
          one-sided:
            value: quantile(M, level)
            feedback: That puts all of the other {{ 1 - level }} in one tail. Split it between the two.
        hints:
          - The margin says how far a sample's mean may well stray from the machine's mean.
          - The margin of error is $z$ times the standard error, $\sigma / \sqrt{n}$.
          - >-
            Here $\sigma = {{ sigma }}$ and $n = {{ n }}$. Look up the $z$ that has {{ (1 + level) / 2 }} of
            the area to its left.
        solution: |
          A two-sided {{ level }} interval leaves {{ percent((1 - level) / 2) }} in each tail.

          {{ steps }}
      - text: Find the lower limit of that interval, in grams.
        answer: average - margin
        digits: 1
        mistakes:
          upper-limit:
            value: average + margin
            feedback: That is the upper limit. Subtract the margin of error from the sample mean.
        hints:
          - The interval is centred on the sample's mean.
          - Its limits are that mean, minus and plus the margin of error.
          - The sample's mean is {{ average }} g, and the margin is your answer to part (a).
        solution: |
          The interval is the sample mean, plus or minus the margin of error.

          {{ steps }}
      - text: What does the confidence level of {{ level }} mean?
        choices:
          - text: Over many samples, {{ level }} of the intervals made this way contain the machine's mean fill.
            correct: true
          - text: Over many jars, {{ level }} of the fills made by this machine lie inside this interval.
            feedback: The interval estimates the mean. Single jars vary much more than a mean of {{ n }} does.
          - text: Over many samples of the same size, {{ level }} of the sample means lie inside this interval.
            feedback: That would hold only if this interval happened to be centred on the machine's true mean.
          - text: Over many samples, {{ level }} of the intervals made this way contain their own sample's mean.
            feedback: Every one of them does, since each is centred on its own sample's mean.

  - id: stream-nitrate-t-interval
    tags: [inference, intervals, t-distribution]
    params:
      n: {from: 5, to: 8}
      typical: {from: 14, to: 32}
      readings: {sample: {normal: {mean: typical, sd: 3}}, n: n, places: 1}
      level: [90%, 95%, 99%]
    require:
      - 1 <= sd(readings) <= 5
    variables:
      T: {t: {df: n - 1}}
    text: |
      An inspector measures the nitrate in {{ n }} bottles of water from a stream. Treat the readings as a random
      sample from a normal distribution whose mean and standard deviation are both unknown. In mg per litre, they are:

      {{ readings }}
    parts:
      - id: se
        text: Estimate the standard error of the sample mean. Use the divisor $n - 1$ for the standard deviation.
        answer: sd(readings) / sqrt(n)
        mistakes:
          no-root-n:
            value: sd(readings)
            feedback: That is the standard deviation of the readings. Divide it by the square root of {{ n }}.
        hints:
          - >-
            A mean of several readings varies less than one reading does. Start with the spread of the
            readings.
          - >-
            The standard error is $s / \sqrt{n}$. For $s^2$, add up the squared distances from the mean, and
            divide by $n - 1$.
          - Here $n = {{ n }}$, and the readings have a mean of {{ mean(readings) }}.
        solution: |
          The standard error is $s / \sqrt{n}$, where $s$ is the sample standard deviation.

          {{ steps }}
      - id: critical
        text: From a $t$ table, find the positive critical value for a two-sided {{ level }} confidence interval for the mean.
        answer: quantile(T, (1 + level) / 2)
        digits: 2
        mistakes:
          one-sided:
            value: quantile(T, level)
            feedback: That puts all of the other {{ 1 - level }} in one tail. Split it between the two.
          n-for-df:
            value: t_quantile((1 + level) / 2, n)
            feedback: That has {{ n }} degrees of freedom. Estimating the mean uses up one, which leaves {{ n - 1 }}.
        hints:
          - A two-sided interval leaves the same share outside in each tail.
          - Use the $t$ distribution with $n - 1$ degrees of freedom.
          - Here $n = {{ n }}$. Look up the value with {{ (1 - level) / 2 }} of the area above it.
        solution: |
          A two-sided {{ level }} interval leaves {{ percent((1 - level) / 2) }} in each tail. There are $n - 1$
          degrees of freedom.

          {{ steps }}
      - text: Find the upper limit of that interval, in mg per litre.
        answer: mean(readings) + critical * se
        digits: 1
        hints:
          - The interval is centred on the mean of the readings.
          - The upper limit of a $t$ interval is that mean, plus the critical value times the standard error.
          - The mean is {{ mean(readings) }}. You found the other two in parts (a) and (b).
        solution: |
          The interval is the sample mean, plus or minus the critical value times the standard error.

          {{ steps }}

  - id: varnish-drying-z-test
    tags: [inference, hypothesis-tests, p-values]
    params:
      claimed: {from: 60, to: 120, step: 5}
      sigma: {from: 6, to: 14}
      n: {from: 16, to: 45}
      average: {from: claimed + 1, to: claimed + 7, step: 0.1}
      level: [1%, 5%, 10%]
    require:
      - 0.8 <= (average - claimed) / (sigma / sqrt(n)) <= 2.7
      - not 0.7 * level < P(M >= average) < 1.4 * level
    variables:
      X: {label: one board's drying time if the null hypothesis holds, normal: {mean: claimed, sd: sigma}}
      M: {label: the sample mean, mean: {of: X, n: n}}
    text: |
      A varnish is sold as drying in {{ claimed }} minutes on average. A joiner suspects that it takes longer, and
      plans a one-sided $z$ test of $H_0: \mu = {{ claimed }}$ against $H_1: \mu > {{ claimed }}$. Drying times are
      independent and normal, with a known standard deviation of {{ sigma }} minutes. On {{ n }} boards, the mean
      time is {{ average }} minutes.
    parts:
      - id: p_value
        text: Find the p-value.
        answer: P(M >= average)
        mistakes:
          two-sided:
            value: 2 * P(M >= average)
            feedback: That counts both tails. The alternative is one-sided, so only large means count.
        solution: |
          The p-value is the probability, under $H_0$, of a sample mean at least as large as the one seen.

          {{ steps }}
      - text: 'True or false: the joiner should reject $H_0$ at the {{ level }} significance level.'
        type: true-false
        answer: p_value < level
        hints:
          - A small p-value means that data like these would be surprising if $H_0$ were true.
          - The rule is to reject $H_0$ when the p-value is below the significance level.
          - Compare your answer to part (a) with {{ level }}, both as decimals.
        solution: |
          Reject the null hypothesis if the p-value is below the significance level.

          {{ steps }}
      - text: What is the p-value the probability of?
        choices:
          - text: A sample mean of {{ average }} minutes or more, if $\mu$ is {{ claimed }}
            correct: true
          - text: $\mu$ being {{ claimed }}, given a sample mean of {{ average }} minutes
            feedback: That reverses the condition. The probability of a hypothesis is a posterior, and needs a prior.
          - text: One board taking {{ average }} minutes or more, if $\mu$ is {{ claimed }}
            feedback: The test is about the mean of {{ n }} boards, which varies much less than one board does.
          - text: A sample mean of {{ average }} minutes or more, if $\mu$ exceeds {{ claimed }}
            feedback: A p-value is worked out under the null hypothesis, not under the alternative.

  - id: keyboard-paired-t-test
    tags: [inference, hypothesis-tests, t-distribution]
    params:
      n: {from: 8, to: 24}
      gain: {from: 1.2, to: 5.8, step: 0.1}
      spread: {from: 3.5, to: 8.5, step: 0.1}
      level: [1%, 5%, 10%]
    require:
      - 0.9 <= gain / (spread / sqrt(n)) <= 4.2
      - abs(gain / (spread / sqrt(n)) - quantile(T, 1 - level / 2)) >= 0.3
    variables:
      T: {t: {df: n - 1}}
      D: {label: one typist's difference under the null hypothesis, moments: {mean: 0, sd: spread}}
      M: {label: the mean difference in the sample, mean: {of: D, n: n}}
    text: |
      Each of {{ n }} randomly chosen typists tries an old keyboard and a new one, in random order. The differences in
      speed, new minus old, have a mean of {{ gain }} words a minute and a sample standard deviation of {{ spread }}
      (with the divisor $n - 1$). Treat the differences as independent and normal.

      Use a two-sided paired $t$ test, at the {{ level }} significance level, of the null hypothesis that the mean
      difference among all typists is 0.
    parts:
      - id: statistic
        text: Find the test statistic $t$.
        answer: gain / SD(M)
        hints:
          - Ask how many standard errors the mean difference lies from 0.
          - The paired $t$ statistic is the mean difference over its standard error, $s / \sqrt{n}$.
          - The mean difference is {{ gain }}, $s = {{ spread }}$ and $n = {{ n }}$.
        solution: |
          The statistic is the mean difference divided by its standard error. The sample standard deviation stands in
          for the unknown one.

          {{ steps }}
      - id: critical
        text: From a $t$ table, find the positive critical value.
        answer: quantile(T, 1 - level / 2)
        digits: 2
        mistakes:
          one-sided:
            value: quantile(T, 1 - level)
            feedback: That puts all of the {{ level }} in one tail. A two-sided test splits it between the two.
        hints:
          - A two-sided test splits the significance level between the two tails.
          - Use the $t$ distribution with $n - 1$ degrees of freedom, where $n$ is the number of differences.
          - Here $n = {{ n }}$. Look up the value with {{ level / 2 }} of the area above it.
        solution: |
          A two-sided test puts {{ percent(level / 2) }} in each tail. There are $n - 1$ degrees of freedom.

          {{ steps }}
      - text: What should you conclude?
        choices:
          - text: Reject the null hypothesis. There is evidence that the mean difference is not 0.
            correct: statistic > critical
            feedback: Reject only if $|t|$ is above the critical value. Here $t$ is {{ decimal(statistic, 2) }}, against {{ decimal(critical, 2) }}.
          - text: Do not reject the null hypothesis. The evidence of a difference is too weak.
            correct: statistic <= critical
            feedback: Reject whenever $|t|$ is above the critical value. Here $t$ is {{ decimal(statistic, 2) }}, against {{ decimal(critical, 2) }}.
          - text: Do not reject the null hypothesis. The test shows that the mean difference is 0.
            feedback: A test never shows that the null hypothesis is true. A small sample can miss a real difference.
          - text: Reject the null hypothesis. There is evidence that every typist is faster on the new one.
            feedback: The test is about the mean difference, and says nothing of every typist.

  - id: odd-loaf-binomial-test
    tags: [inference, hypothesis-tests, binomial]
    params:
      slices: [3, 4]
      n: {from: 7, to: 16}
      right: {from: 4, to: 10}
      level: [1%, 5%, 10%]
    require:
      - n / slices < right < n
      - min(right, n - right + 1) <= 6
      - 0.001 <= P(X >= right) <= 0.2
      - not 0.7 * level < P(X >= right) < 1.4 * level
    variables:
      X: {label: the number who pick the odd slice if all are guessing, binomial: {n: n, p: 1 / slices}}
    text: |
      A baker wonders whether customers can taste a cut in the salt in her bread. Each of {{ n }} tasters gets
      {{ slices }} slices, just one of which has less salt, and must pick the odd one out. They work independently,
      and {{ right }} of them pick correctly.

      The null hypothesis is that they all guess at random. The one-sided alternative is that they do better.
    parts:
      - id: p_value
        text: Find the exact binomial p-value, without a normal approximation.
        answer: P(X >= right)
        points: 2
        solution: |
          The p-value is the probability of {{ right }} or more correct picks if everyone is guessing.

          {{ steps }}
      - text: 'True or false: the baker should reject the null hypothesis at the {{ level }} significance level.'
        type: true-false
        answer: p_value < level
        hints:
          - A small p-value means that guessing would seldom do so well.
          - The rule is to reject the null hypothesis when the p-value is below the significance level.
          - Compare your answer to part (a) with {{ level }}, both as decimals.
        solution: |
          Reject the null hypothesis if the p-value is below the significance level.

          {{ steps }}

  - id: museum-doors-chi-squared
    tags: [inference, hypothesis-tests, chi-squared]
    params:
      n: {from: 120, to: 300, step: 20}
      main_share: {from: 40%, to: 55%, step: 5%}
      park_share: {from: 20%, to: 30%, step: 5%}
      river_share: 1 - main_share - park_share
      main_expected: n * main_share
      park_expected: n * park_share
      river_expected: n * river_share
      main: {from: main_expected - 20, to: main_expected + 20}
      park: {from: park_expected - 14, to: park_expected + 14}
      river: n - main - park
      level: [1%, 5%, 10%]
      total: (main - main_expected) ^ 2 / main_expected + (park - park_expected) ^ 2 / park_expected + (river - river_expected) ^ 2 / river_expected
    require:
      - river >= 10
      - 1.5 <= total <= 16
      - abs(total - chi_squared_quantile(1 - level, 2)) >= 0.8
    variables:
      X: {label: the number who use the park door if the shares hold, binomial: {n: n, p: park_share}}
      Q: {chi_squared: {df: 2}}
    text: |
      A museum staffs its three doors on the assumption that visitors use them in the shares below. It records the
      door used by each of a random sample of {{ n }} independent visitors.

      | Door | Main | Park | River |
      |---|---|---|---|
      | Assumed share | {{ main_share }} | {{ park_share }} | {{ river_share }} |
      | Visitors | {{ main }} | {{ park }} | {{ river }} |

      The null hypothesis is that the assumed shares are right. At the {{ level }} significance level, the critical
      values of $\chi^2$ with one, two and three degrees of freedom are
      {{ decimal(chi_squared_quantile(1 - level, 1), 2) }}, {{ decimal(chi_squared_quantile(1 - level, 2), 2) }} and
      {{ decimal(chi_squared_quantile(1 - level, 3), 2) }}.
    parts:
      - text: Find the expected count for the park door under the null hypothesis.
        answer: E(X)
      - id: statistic
        text: Find Pearson's chi-squared statistic for goodness of fit.
        answer: (main - main_expected) ^ 2 / main_expected + (park - park_expected) ^ 2 / park_expected + (river - river_expected) ^ 2 / river_expected
        points: 2
        mistakes:
          divided-by-observed:
            value: (main - main_expected) ^ 2 / main + (park - park_expected) ^ 2 / park + (river - river_expected) ^ 2 / river
            feedback: That divides by the observed counts. Divide each squared difference by the expected count.
        hints:
          - For each door, measure how far its count is from the count that the assumed share predicts.
          - Pearson's statistic adds up (observed − expected)² / expected, over all the doors.
          - >-
            The observed counts are {{ main }}, {{ park }} and {{ river }}. Each expected count is {{ n }}
            times that door's share.
        solution: |
          Add up $(O - E)^2 / E$ over the doors, where $O$ is the observed count and $E$ is the expected count.

          {{ steps }}
      - text: 'True or false: the museum should reject the null hypothesis at the {{ level }} significance level.'
        type: true-false
        answer: statistic > quantile(Q, 1 - level)
        hints:
          - A large statistic means that the counts fit the assumed shares badly.
          - >-
            Reject when the statistic is above the critical value. The degrees of freedom are one fewer than
            the categories.
          - >-
            There are three doors. Pick the critical value for that, and compare it with your answer to part
            (b).
        solution: |
          Three categories give two degrees of freedom. Reject if the statistic exceeds the critical value.

          {{ steps }}

  - id: chilli-feed-power
    tags: [inference, hypothesis-tests, power]
    params:
      usual: {from: 40, to: 70}
      sigma: {from: 8, to: 15}
      n: {from: 16, to: 50}
      hoped: {from: usual + 3, to: usual + 8}
      level: [1%, 5%, 10%]
    require:
      - n != usual and n != hoped
      - 0.3 <= P(M1 > quantile(M0, 1 - level)) <= 0.95
    variables:
      X0: {label: one plant's yield if the feed does nothing, normal: {mean: usual, sd: sigma}}
      X1: {label: one plant's yield if the feed works as hoped, normal: {mean: hoped, sd: sigma}}
      M0: {label: the sample mean if the feed does nothing, mean: {of: X0, n: n}}
      M1: {label: the sample mean if the feed works as hoped, mean: {of: X1, n: n}}
    text: |
      A grower's chilli plants yield {{ usual }} g of dried fruit on average. She will try a new feed on {{ n }}
      plants, and make a one-sided $z$ test of $H_0: \mu = {{ usual }}$ against $H_1: \mu > {{ usual }}$ at the
      {{ level }} significance level. With or without the feed, yields are independent and normal, with a known
      standard deviation of {{ sigma }} g.
    parts:
      - id: cutoff
        text: Above what sample mean, in grams, will she reject $H_0$?
        answer: quantile(M0, 1 - level)
        mistakes:
          two-sided:
            value: quantile(M0, 1 - level / 2)
            feedback: That splits the {{ level }} between two tails. This test puts it all in the upper one.
        solution: |
          She rejects for the highest {{ level }} of the sample means that $H_0$ would give.

          {{ steps }}
      - text: Find the power of the test if the true mean yield with the feed is {{ hoped }} g.
        answer: P(M1 > cutoff)
        points: 2
        solution: |
          The power is the probability that the sample mean passes the cut-off when the true mean is {{ hoped }} g.

          {{ steps }}
      - text: With all else unchanged, which of these would raise the power?
        type: multiple
        choices:
          - text: Trying the feed on more plants
            correct: true
            feedback: A larger sample has a smaller standard error, so a real gain stands out more.
          - text: A true mean yield above {{ hoped }} g
            correct: true
            feedback: A larger gain takes the sample mean past the cut-off more often.
          - text: A significance level below {{ level }}
            feedback: That raises the cut-off, so she rejects less often even when the feed works.
          - text: A standard deviation above {{ sigma }} g
            feedback: More variable yields make a real gain harder to tell from chance.

  - id: glacier-two-intervals
    tags: [inference, intervals, posterior, conjugate-priors]
    params:
      guess: {from: 24, to: 48}
      doubt: {from: 1, to: 2.5, step: 0.5}
      sigma: {from: 2, to: 5}
      n: {from: 4, to: 9}
      average: {from: guess - 4, to: guess + 4, step: 0.1}
    require:
      - 1.5 <= abs(average - guess) <= 2 * sqrt(doubt ^ 2 + sigma ^ 2 / n)
      - 0.2 <= sigma ^ 2 / n / doubt ^ 2 <= 2
      - abs(sigma ^ 2 / n / doubt ^ 2 - 1) >= 0.2
    variables:
      R: {label: the error in one reading, normal: {mean: 0, sd: sigma}}
      D: {label: the error in the mean reading, mean: {of: R, n: n}}
      mu: {label: the thickness of the ice, normal: {mean: guess, sd: doubt}}
      X: {label: one reading, normal: {mean: mu, sd: sigma}}
      M: {label: the mean reading, mean: {of: X, n: n}}
    text: |
      A radar measures the thickness $\mu$ of a glacier at one spot. Given $\mu$, its readings are independent and
      normal, with mean $\mu$ and a known standard deviation of {{ sigma }} m. The mean of {{ n }} readings is
      {{ average }} m.

      Farah uses the readings alone. Gus also has a prior for $\mu$, from an older survey: normal, with a mean of
      {{ guess }} m and a standard deviation of {{ doubt }} m.
    parts:
      - text: Find the upper limit, in metres, of Farah's two-sided 95% $z$ confidence interval for $\mu$.
        answer: average + quantile(D, 97.5%)
        hints:
          - Farah's interval is centred on the mean of the readings. The prior plays no part in it.
          - The upper limit of a $z$ interval is the mean plus $z \, \sigma / \sqrt{n}$.
          - >-
            The mean is {{ average }}, $\sigma = {{ sigma }}$ and $n = {{ n }}$. Look up the $z$ that has
            97.5% of the area to its left.
        solution: |
          Add the margin of error to the mean reading. A two-sided 95% interval leaves 2.5% in each tail.

          {{ steps }}
      - text: Find the upper limit, in metres, of Gus's 95% credible interval for $\mu$, with equal tails.
        answer: quantile(mu, 97.5% | M == average)
        points: 2
      - text: Whose method justifies saying, “Given these readings, the probability that $\mu$ is in my interval is 95%”?
        choices:
          - text: Only Gus's
            correct: true
          - text: Only Farah's
            feedback: Farah's 95% is how often her method captures $\mu$ over repeated samples. Gus's is a probability for $\mu$.
          - text: Both methods
            feedback: Farah treats $\mu$ as fixed. Her 95% describes her method over repeated samples, not this interval.
          - text: Neither method
            feedback: Gus's interval holds 95% of his posterior, so under his prior that is just what it means.

  - id: dowser-bayes-factor
    tags: [inference, p-values, bayes-factor, posterior]
    params:
      n: {from: 10, to: 18}
      misses: {from: 2, to: 4}
      hits: n - misses
      claimed: {from: 70%, to: 90%, step: 5%}
      prior: {from: 2%, to: 15%, step: 1%}
    require:
      - 0.003 <= P(K >= hits | not able) <= 0.06
    events:
      able: [the claim is true, he is guessing]
    given:
      P(able): prior
    variables:
      K: {label: the number of right calls, binomial: {n: n, p: claimed if able else 0.5}}
    text: |
      A dowser claims that he can tell whether water is flowing in a buried pipe, and is right with probability
      {{ claimed }} each time. If he is only guessing, that probability is 50%. Assume that one of these two hypotheses
      is true, and that under each his calls are independent. In a test of {{ n }} calls, he gets {{ hits }} right.
    parts:
      - text: Find the exact one-sided p-value for the null hypothesis that he is guessing, against his doing better.
        answer: P(K >= hits | not able)
      - text: Find the Bayes factor for his claim against guessing, from exactly {{ hits }} right calls.
        answer: bayes_factor(able | K == hits)
      - text: >-
          Before the test, an onlooker gave the claim a probability of {{ prior }}. What is her posterior probability
          that he is guessing?
        answer: P(not able | K == hits)

  - id: drone-landings-prediction
    tags: [inference, prediction, conjugate-priors]
    params:
      a: {from: 2, to: 6}
      b: {from: 2, to: 4}
      n: {from: 8, to: 20}
      misses: {from: 1, to: 3}
      hits: n - misses
      more: {from: 3, to: 5}
    require:
      - hits / n - a / (a + b) >= 0.15
    variables:
      theta: {label: the probability of landing on the pad, beta: {a: a, b: b}}
      K: {label: the number of test flights that land on the pad, binomial: {n: n, p: theta}}
      Y: {label: the number of new flights that land on the pad, binomial: {n: more, p: theta}}
      F: {label: the number of new flights that land on the pad in her model, binomial: {n: more, p: hits / n}}
    text: |
      A delivery drone lands on its pad with an unknown probability $\theta$. Given $\theta$, its flights are
      independent. It landed on the pad in {{ hits }} of {{ n }} test flights, and will now make {{ more }} more
      flights for a customer.
    parts:
      - text: >-
          One engineer takes $\theta$ to be exactly the sample proportion. What probability does she give to all
          {{ more }} flights landing on the pad?
        answer: P(F == more)
      - text: >-
          Another engineer had a $\text{Beta}({{ a }}, {{ b }})$ prior for $\theta$ before the tests. Find his posterior mean
          for $\theta$.
        answer: E(theta | K == hits)
      - text: >-
          Allowing for his uncertainty about $\theta$, what is his posterior predictive probability that all
          {{ more }} flights land on the pad?
        answer: P(Y == more | K == hits)
        points: 2
