title: Updating beliefs
questions:
  - id: rising-stock
    tags: [updating, repeated-evidence]
    population: stocks
    params:
      prior: {from: 15%, to: 45%, step: 1%}
      high: {from: 0.6, to: 0.75, step: 0.05}
      low: {from: 0.4, to: 0.55, step: 0.05}
      days: {from: 3, to: 6}
    require:
      - high - low >= 0.1
    events:
      kind: {strong: strong stock, weak: weak stock}
      run: [rises every day, does not rise every day]
    given:
      P(strong): prior
      P(run | strong): high ^ days
      P(run | weak): low ^ days
    text: |
      In an analyst's model, {{ prior }} of newly listed stocks are strong and the rest are weak. On any trading
      day, a strong stock rises with probability {{ high }} and a weak one with probability {{ low }}. A stock
      never changes its kind and, given its kind, what it does on one day is independent of the other days.

      A newly listed stock rises on each of its first {{ days }} trading days. According to the model, what is
      the probability that it is strong?
    answer: P(strong | run)
    type: choice
    mistakes:
      one-day-only:
        value: prior * high / (prior * high + (1 - prior) * low)
        feedback: That is the posterior after one rise. For {{ days }} rises, raise each daily probability to the power {{ days }}.

  - id: seed-packet
    tags: [updating, binomial-evidence]
    population: packets
    params:
      prior: {from: 10%, to: 40%, step: 1%}
      fresh_rate: {from: 0.8, to: 0.9, step: 0.05}
      old_rate: {from: 0.5, to: 0.65, step: 0.05}
      sown: {from: 6, to: 10}
      sprouted: {from: sown - 4, to: sown - 2}
    require:
      - P(old | result) > 0.1 and P(old | result) < 0.9
    events:
      stock: {old: old packet, fresh: fresh packet}
      result: ['exactly {{ sprouted }} sprout', 'not exactly {{ sprouted }} sprout']
    given:
      P(old): prior
      P(result | old): binomial(sprouted, sown, old_rate)
      P(result | fresh): binomial(sprouted, sown, fresh_rate)
    text: |
      At a garden centre, {{ prior }} of the packets of bean seeds are old and the rest are fresh. A seed sprouts
      with probability {{ old_rate }} if its packet is old, and with probability {{ fresh_rate }} if it is fresh.
      Given the packet's age, its seeds sprout independently.

      A gardener picks a packet at random and sows {{ sown }} seeds from it. Exactly {{ sprouted }} of them sprout.
      What is the probability that the packet is old?
    answer: P(old | result)
    type: choice
    mistakes:
      successes-only:
        value: prior * old_rate ^ sprouted / (prior * old_rate ^ sprouted + (1 - prior) * fresh_rate ^ sprouted)
        feedback: That uses only the seeds that sprouted. The {{ sown - sprouted }} that failed are evidence too.
    solution: |
      Given the packet's age, the number of seeds that sprout is binomial, so each likelihood has the form
      $\binom{n}{k} p^k (1 - p)^{n - k}$.

      {{ steps }}

  - id: wreck-search
    tags: [updating, sequential]
    population: searches
    params:
      prior: {from: 50%, to: 85%, step: 1%}
      sonar_rate: {from: 50%, to: 80%, step: 5%}
      diver_rate: {from: 30%, to: 70%, step: 5%}
    require:
      - sonar_rate != diver_rate
    events:
      bay: [wreck in the bay, wreck elsewhere]
      sonar: [sonar finds it, sonar finds nothing]
      divers: [divers find it, divers find nothing]
    given:
      P(bay): prior
      P(sonar | bay): sonar_rate
      P(sonar | not bay): 0
      P(divers | bay): diver_rate
      P(divers | not bay): 0
    assume: independence
    text: |
      From old harbour records, archaeologists put the probability that a wreck lies in a certain bay at
      {{ prior }}. If it is there, a sonar sweep of the bay finds it with probability {{ sonar_rate }} and,
      independently, a search by divers finds it with probability {{ diver_rate }}. If it is elsewhere, neither
      finds anything.
    parts:
      - text: The sonar sweep finds nothing. What is the probability now that the wreck is in the bay?
        answer: P(bay | not sonar)
      - text: The divers then search, and also find nothing. What is the probability now that it is in the bay?
        answer: P(bay | not sonar and not divers)
        mistakes:
          prior-not-updated:
            value: P(bay | not divers)
            feedback: That starts again from {{ prior }}. The posterior after the sweep is the prior for the dive.

  - id: two-appraisers
    tags: [updating, priors]
    population: paintings
    params:
      doubtful: {from: 5%, to: 25%, step: 1%}
      hopeful: {from: 55%, to: 75%, step: 5%}
      in_genuine: {from: 60%, to: 90%, step: 5%}
      in_copy: {from: 10%, to: 30%, step: 5%}
    events:
      work: {genuine: genuine, copy: a copy}
      pigment: [has the pigment, lacks the pigment]
    given:
      P(genuine): doubtful
      P(pigment | genuine): in_genuine
      P(pigment | copy): in_copy
    text: |
      A painting is either a genuine work by a Dutch master or a copy. Before it goes to the laboratory, Amara's
      probability that it is genuine is {{ doubtful }}, and Ben's is {{ hopeful }}. They agree that a certain blue
      pigment is present in {{ in_genuine }} of the master's works and in {{ in_copy }} of copies.

      The laboratory finds that the pigment is present.
    parts:
      - text: What is Amara's posterior probability that the painting is genuine?
        answer: P(genuine | pigment)
      - text: What is Ben's posterior probability that it is genuine?
        answer: hopeful * in_genuine / (hopeful * in_genuine + (1 - hopeful) * in_copy)
        as: probability
        mistakes:
          prior-unchanged:
            value: hopeful
            feedback: That is Ben's prior. The pigment is evidence for him too.
          equal-priors:
            value: in_genuine / (in_genuine + in_copy)
            feedback: That weighs the two likelihoods equally. Multiply each by Ben's prior first.
          not-normalised:
            value: hopeful * in_genuine
            feedback: That is prior times likelihood. Divide it by Ben's total probability of the pigment.
        solution: |
          Bayes' rule has the same likelihoods for Ben as for Amara. Only the prior changes.

          {{ steps }}
      - text: What prior probability of being genuine would have led to a posterior of exactly one half?
        answer: in_copy / (in_genuine + in_copy)
        as: probability
        mistakes:
          prior-for-copy:
            value: in_genuine / (in_genuine + in_copy)
            feedback: That is the prior for a copy. The pigment favours a genuine work, so the prior must lean the other way.
          odds-for-probability:
            value: in_copy / in_genuine
            feedback: Those are the prior odds. Odds of $x$ make a probability of $x / (1 + x)$.
        solution: |
          The posterior is one half when both joint probabilities are equal. For a prior $p$, that means
          $p \times {{ decimal(in_genuine) }} = (1 - p) \times {{ decimal(in_copy) }}$. Solve this for $p$.

          {{ steps }}

  - id: bird-wing
    tags: [updating, continuous-evidence]
    population: birds
    params:
      prior: {from: 25%, to: 75%, step: 5%}
      female_mean: {from: 118, to: 124}
      male_mean: {from: female_mean + 5, to: female_mean + 8}
      sd: [3, 4]
      wing: {from: female_mean + 1, to: male_mean + 1}
    require:
      - 2 * wing != female_mean + male_mean and prior != 50%
    events:
      sex: {male: male, female: female}
      reading: ['wing of {{ wing }} mm', another wing length]
    given:
      P(male): prior
      L(male | reading): normal_pdf(wing, male_mean, sd)
      L(female | reading): normal_pdf(wing, female_mean, sd)
    text: |
      Of the thrushes caught at a ringing station, {{ prior }} are male and the rest female. The sexes look alike,
      but their wings differ in length. Wing length is normally distributed with mean {{ male_mean }} mm in males
      and {{ female_mean }} mm in females, and with standard deviation {{ sd }} mm in both. The normal density is

      $$f(x) = \frac{1}{\sigma \sqrt{2 \pi}} e^{-(x - \mu)^2 / (2 \sigma^2)}.$$

      A thrush caught there has a wing length of {{ wing }} mm. Treating this measurement as exact, what is the
      probability that the bird is male?
    answer: P(male | reading)
    solution: |
      For a continuous reading, the likelihood of each hypothesis is its density at that reading, not a tail area.

      {{ steps }}

  - id: free-throw-beta
    tags: [updating, conjugate-priors]
    params:
      a: {from: 4, to: 12}
      b: {from: 3, to: 8}
      shots: {from: 15, to: 30}
      made: {from: ceil(shots * 0.4), to: floor(shots * 0.9)}
      missed: shots - made
    text: |
      A basketball player makes each free throw with an unknown probability $\theta$. Given $\theta$, her throws
      are independent. Her coach's prior for $\theta$ is Beta($\alpha$, $\beta$) with $\alpha = {{ a }}$ and
      $\beta = {{ b }}$, whose density is proportional to $\theta^{\alpha - 1} (1 - \theta)^{\beta - 1}$.

      She takes {{ shots }} free throws and makes {{ made }} of them. The posterior is again a beta distribution.
    parts:
      - id: alpha
        text: What is the posterior's parameter $\alpha$?
        answer: a + made
        as: count
        mistakes:
          all-trials-added:
            value: a + shots
            feedback: Only the throws that she made are added to $\alpha$.
          exponent-for-parameter:
            value: a + made - 1
            feedback: That is the exponent of $\theta$ in the posterior density. The parameter is one more.
        solution: |
          The likelihood is proportional to $\theta^{{ made }} (1 - \theta)^{{ missed }}$. Multiplying the prior by
          it adds the successes to $\alpha$.

          {{ steps }}
      - id: beta
        text: What is the posterior's parameter $\beta$?
        answer: b + shots - made
        as: count
        mistakes:
          all-trials-added:
            value: b + shots
            feedback: Only the throws that she missed are added to $\beta$.
        solution: |
          In the same way, the failures are added to $\beta$.

          {{ steps }}
      - text: Given these results, what is the coach's probability that she makes her next free throw?
        answer: alpha / (alpha + beta)
        as: probability
        digits: 3
        mistakes:
          data-only:
            value: made / shots
            feedback: That is her success rate in these throws alone. It leaves out the prior.
          prior-mean:
            value: a / (a + b)
            feedback: That is the prior mean. It leaves out the throws.
          posterior-mode:
            value: (a + made - 1) / (a + b + shots - 2)
            feedback: That is the posterior's mode. The probability of a success on the next throw is its mean.
        solution: |
          The probability of a success on the next throw is the posterior mean of $\theta$, which is
          $\alpha / (\alpha + \beta)$ with the updated parameters.

          {{ steps }}

  - id: lift-faults-gamma
    tags: [updating, conjugate-priors]
    params:
      shape: {from: 3, to: 12}
      rate: {from: 2, to: 4}
      first: {from: 0, to: 7}
      second: {from: 1, to: 7}
      third: {from: 0, to: 7}
      fourth: {from: 1, to: 7}
      fifth: {from: 0, to: 7}
      faults: first + second + third + fourth + fifth
    text: |
      The number of lift faults in a month at a hospital is Poisson with an unknown mean $\lambda$. Given $\lambda$,
      the months are independent. An engineer's prior for $\lambda$ is a gamma distribution with shape
      $\alpha = {{ shape }}$ and rate $\beta = {{ rate }}$, whose density is proportional to
      $\lambda^{\alpha - 1} e^{-\beta \lambda}$.

      The next five months have {{ first }}, {{ second }}, {{ third }}, {{ fourth }} and {{ fifth }} faults.
    parts:
      - text: What is the posterior mean of $\lambda$?
        answer: (shape + faults) / (rate + 5)
        mistakes:
          data-only:
            value: faults / 5
            feedback: That is the mean of the five counts alone. It leaves out the prior.
          prior-mean:
            value: shape / rate
            feedback: That is the prior mean. It leaves out the counts.
          one-period:
            value: (shape + faults) / (rate + 1)
            feedback: The rate grows by 1 for each month observed, so by 5 here.
        solution: |
          The posterior is gamma too. The total count, {{ faults }}, is added to the shape, and the number of
          months, 5, to the rate. A gamma distribution's mean is its shape divided by its rate.

          {{ steps }}
      - text: What is the posterior standard deviation of $\lambda$?
        answer: sqrt(shape + faults) / (rate + 5)
        mistakes:
          variance-for-sd:
            value: (shape + faults) / (rate + 5) ^ 2
            feedback: That is the posterior variance. Take its square root.
          poisson-sd:
            value: sqrt((shape + faults) / (rate + 5))
            feedback: That is the standard deviation of a Poisson count with this mean. The posterior of $\lambda$ is gamma.
        solution: |
          A gamma distribution has variance $\alpha / \beta^2$, and so standard deviation $\sqrt{\alpha} / \beta$.
          The posterior has shape {{ shape + faults }} and rate {{ rate + 5 }}.

          {{ steps }}

  - id: slow-website-network
    tags: [updating, networks]
    population: days
    params:
      fault_rate: {from: 4%, to: 12%, step: 1%}
      surge_rate: {from: 15%, to: 30%, step: 5%}
      with_both: {from: 90%, to: 98%, step: 2%}
      with_fault: {from: 70%, to: 85%, step: 5%}
      with_surge: {from: 40%, to: 60%, step: 5%}
      with_neither: {from: 1%, to: 5%, step: 1%}
    events:
      fault: [database fault, no database fault]
      surge: [traffic surge, no traffic surge]
      slow: [site is slow, site is not slow]
    given:
      P(fault): fault_rate
      P(surge): surge_rate
      P(slow | fault and surge): with_both
      P(slow | fault and not surge): with_fault
      P(slow | not fault and surge): with_surge
      P(slow | not fault and not surge): with_neither
    assume: independence
    text: |
      On any day, a ticket website has a database fault with probability {{ fault_rate }} and, independently, a
      surge in traffic with probability {{ surge_rate }}. The table gives the probability that the site is slow
      in each case.

      | Database fault | Traffic surge | Probability of a slow site |
      |---|---|---|
      | yes | yes | {{ with_both }} |
      | yes | no | {{ with_fault }} |
      | no | yes | {{ with_surge }} |
      | no | no | {{ with_neither }} |
    parts:
      - text: Today the site is slow. What is the probability that it has a database fault?
        answer: P(fault | slow)
        points: 2
      - text: You then learn that there is a surge in traffic today. What is the probability of a database fault now?
        answer: P(fault | slow and surge)
        solution: |
          The surge accounts for much of the slowness, so a fault becomes less likely than in the first part. This
          is called explaining away.

          {{ steps }}

  - id: bearing-sensors
    tags: [updating, networks]
    population: pumps
    params:
      prior: {from: 10%, to: 35%, step: 1%}
      shake_worn: {from: 75%, to: 95%, step: 5%}
      shake_sound: {from: 5%, to: 20%, step: 5%}
      heat_worn: {from: 40%, to: 70%, step: 5%}
      heat_sound: {from: 5%, to: 20%, step: 5%}
    events:
      worn: [worn bearing, sound bearing]
      shakes: [vibrates, does not vibrate]
      hot: [runs hot, does not run hot]
    given:
      P(worn): prior
      P(shakes | worn): shake_worn
      P(shakes | not worn): shake_sound
      P(hot | worn): heat_worn
      P(hot | not worn): heat_sound
    assume: independence
    text: |
      Of the pumps that a water company inspects, {{ prior }} have a worn bearing and the rest a sound one. With a
      worn bearing, {{ shake_worn }} of pumps vibrate and {{ heat_worn }} run hot. With a sound bearing,
      {{ shake_sound }} vibrate and {{ heat_sound }} run hot. Given the state of the bearing, the two signs are
      independent.

      An inspected pump vibrates but does not run hot. What is the probability that its bearing is worn?
    answer: P(worn | shakes and not hot)
    type: choice
    mistakes:
      both-signs-present:
        value: P(worn | shakes and hot)
        feedback: That is for a pump that also runs hot. This one does not, so subtract each rate of running hot from 1.

  - id: driver-claims
    tags: [updating, prediction]
    population: drivers
    params:
      low_share: {from: 50%, to: 70%, step: 5%}
      high_share: {from: 5%, to: 20%, step: 5%}
      middle_share: 100% - low_share - high_share
      low_rate: {from: 2%, to: 6%, step: 1%}
      middle_rate: {from: 10%, to: 16%, step: 2%}
      high_rate: {from: 25%, to: 40%, step: 5%}
    events:
      risk: {low: low risk, middle: medium risk, high: high risk}
      first: [claims in year 1, no claim in year 1]
      second: [claims in year 2, no claim in year 2]
    given:
      P(low): low_share
      P(middle): middle_share
      P(high): high_share
      P(first | low): low_rate
      P(first | middle): middle_rate
      P(first | high): high_rate
      P(second | low): low_rate
      P(second | middle): middle_rate
      P(second | high): high_rate
    assume: independence
    text: |
      An insurer models its new drivers as belonging to three classes, but cannot see which class a driver is in.
      A driver never changes class and, given the class, the years are independent.

      | Class | Share of drivers | Probability of claiming in a year |
      |---|---|---|
      | low risk | {{ low_share }} | {{ low_rate }} |
      | medium risk | {{ middle_share }} | {{ middle_rate }} |
      | high risk | {{ high_share }} | {{ high_rate }} |

      A new driver claims in year 1.
    parts:
      - text: What is the probability that this driver is high risk?
        answer: P(high | first)
      - text: What is the probability that this driver claims in year 2?
        answer: P(second | first)

  - id: loaded-die-verdict
    tags: [updating, binomial-evidence]
    population: dice
    params:
      dice: {from: 4, to: 30}
      loaded_rate: [0.3, 0.35, 0.4, 0.45, 0.5]
      rolls: {from: 5, to: 9}
      sixes: {from: 3, to: 4}
    require:
      - abs(P(loaded | result) - 1/2) > 0.05
    events:
      die: {loaded: loaded die, fair: fair die}
      result: ['exactly {{ sixes }} sixes', another number of sixes]
    given:
      P(loaded): 1 / dice
      P(result | loaded): binomial(sixes, rolls, loaded_rate)
      P(result | fair): binomial(sixes, rolls, 1/6)
    text: |
      A magician's bag holds {{ dice }} six-sided dice that look alike. One is loaded, and shows a six with
      probability {{ loaded_rate }}. The others are fair. You take a die at random and roll it {{ rolls }} times.
      Given the die, the rolls are independent. You get exactly {{ sixes }} sixes.

      True or false: your die is now more likely to be loaded than fair.
    type: true-false
    answer: P(loaded | result) > 1/2
