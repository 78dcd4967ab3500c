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
      - P(old | K == sprouted) > 0.1 and P(old | K == sprouted) < 0.9
    events:
      stock: {old: old packet, fresh: fresh packet}
    given:
      P(old): prior
    variables:
      K: {label: the number of seeds that sprout, binomial: {n: sown, p: old_rate if old else fresh_rate}}
    text: |
      At a garden centre, {{ prior }} of the packets of onion seeds are old and the rest are fresh. A seed sprouts
      with probability {{ old_rate }} if its packet is old, and with probability {{ fresh_rate }} if it is fresh.
      Given the packet's age, its seeds sprout independently.

      A gardener picks a packet at random and sows {{ sown }} seeds from it. Exactly {{ sprouted }} of them sprout.
      What is the probability that the packet is old?
    answer: P(old | K == sprouted)
    type: choice
    mistakes:
      successes-only:
        value: prior * old_rate ^ sprouted / (prior * old_rate ^ sprouted + (1 - prior) * fresh_rate ^ sprouted)
        feedback: That uses only the seeds that sprouted. The {{ sown - sprouted }} that failed are evidence too.

  - id: balloon-search
    tags: [updating, sequential]
    population: searches
    params:
      prior: {from: 50%, to: 85%, step: 1%}
      drone_rate: {from: 50%, to: 80%, step: 5%}
      team_rate: {from: 30%, to: 70%, step: 5%}
    require:
      - drone_rate != team_rate
    events:
      wood: [in the wood, elsewhere]
      drone: [drone finds it, drone finds nothing]
      team: [team finds it, team finds nothing]
    given:
      P(wood): prior
      P(drone | wood): drone_rate
      P(drone | not wood): 0
      P(team | wood): team_rate
      P(team | not wood): 0
    assume: independence
    text: |
      A weather balloon has come down. Its last signal gives a probability of {{ prior }} that it is in a certain
      wood. If it is there, a drone flown over the wood finds it with probability {{ drone_rate }} and,
      independently, a team searching the wood on foot finds it with probability {{ team_rate }}. If it is
      elsewhere, neither finds anything.
    parts:
      - text: The drone finds nothing. What is the probability now that the balloon is in the wood?
        answer: P(wood | not drone)
      - text: The team then searches, and also finds nothing. What is the probability now that it is in the wood?
        answer: P(wood | not drone and not team)
        mistakes:
          prior-not-updated:
            value: P(wood | not team)
            feedback: That starts again from {{ prior }}. The posterior after the first search is the prior for the second.

  - id: two-vets
    tags: [updating, priors]
    population: horses
    params:
      doubtful: {from: 5%, to: 25%, step: 1%}
      confident: {from: 55%, to: 75%, step: 5%}
      if_fracture: {from: 60%, to: 90%, step: 5%}
      if_sprain: {from: 10%, to: 30%, step: 5%}
    events:
      injury: {fracture: fracture, sprain: sprain}
      spot: [hot spot, no hot spot]
    given:
      P(fracture): doubtful
      P(spot | fracture): if_fracture
      P(spot | sprain): if_sprain
    text: |
      A lame horse has either a fracture or a sprain, but not both. After examining it, one vet, Amara, puts the
      probability of a fracture at {{ doubtful }}. Another, Ben, puts it at {{ confident }}. They agree that a bone
      scan shows a hot spot for {{ if_fracture }} of fractures and for {{ if_sprain }} of sprains.

      The horse is then scanned, and the scan shows a hot spot.
    parts:
      - text: What is Amara's posterior probability of a fracture?
        answer: P(fracture | spot)
      - text: What is Ben's posterior probability of a fracture?
        answer: confident * if_fracture / (confident * if_fracture + (1 - confident) * if_sprain)
        as: probability
        mistakes:
          prior-unchanged:
            value: confident
            feedback: That is Ben's prior. The scan is evidence for him too.
          equal-priors:
            value: if_fracture / (if_fracture + if_sprain)
            feedback: That weighs the two likelihoods equally. Multiply each by Ben's prior first.
          not-normalised:
            value: confident * if_fracture
            feedback: That is prior times likelihood. Divide it by Ben's total probability of a hot spot.
        hints:
          - Ben sees the same scan as Amara, but starts from another prior.
          - >-
            Use Bayes' rule. Multiply prior by likelihood for the fracture and for the sprain, and take the
            fracture's share of the total.
          - >-
            His priors are {{ confident }} and {{ 1 - confident }}. The likelihoods are {{ if_fracture }} and
            {{ if_sprain }}.
        solution: |
          Bayes' rule has the same likelihoods for Ben as for Amara. Only the prior changes.

          {{ steps }}
      - text: What prior probability of a fracture would have led to a posterior of exactly one half?
        answer: if_sprain / (if_fracture + if_sprain)
        as: probability
        mistakes:
          prior-for-sprain:
            value: if_fracture / (if_fracture + if_sprain)
            feedback: That is the prior for a sprain. A hot spot favours a fracture, so the prior must lean the other way.
          odds-for-probability:
            value: if_sprain / if_fracture
            feedback: Those are the prior odds. Odds of $x$ make a probability of $x / (1 + x)$.
        hints:
          - A posterior of one half means that, after the scan, a fracture and a sprain carry the same weight.
          - >-
            In Bayes' rule, each weight is prior times likelihood. Call the prior $p$, and set the two weights
            equal.
          - So $p$ times {{ if_fracture }} must equal $1 - p$ times {{ if_sprain }}. Solve that for $p$.
        solution: |
          The posterior is one half when both joint probabilities are equal. For a prior $p$, that means
          $p \times {{ decimal(if_fracture) }} = (1 - p) \times {{ decimal(if_sprain) }}$. Solve this for $p$.

          {{ steps }}

  - id: egg-mass
    tags: [updating, continuous-evidence]
    population: eggs
    params:
      prior: {from: 25%, to: 75%, step: 5%}
      young_mean: {from: 53, to: 59}
      older_mean: {from: young_mean + 5, to: young_mean + 8}
      sd: [3, 4]
      mass: {from: young_mean + 1, to: older_mean + 1}
    require:
      - 2 * mass != young_mean + older_mean and prior != 50%
    events:
      flock: {older: older hen, young: young hen}
    given:
      P(older): prior
    variables:
      W: {label: the egg's mass in grams, normal: {mean: older_mean if older else young_mean, sd: sd}}
    text: |
      On a farm, {{ prior }} of the eggs are laid by older hens and the rest by young hens. An egg's mass is normally
      distributed, with mean {{ older_mean }} g for older hens and {{ young_mean }} g for young hens. The standard
      deviation is {{ sd }} g for both. The normal density is

      $$f(x) = \frac{1}{\sigma \sqrt{2 \pi}} e^{-(x - \mu)^2 / (2 \sigma^2)}.$$

      An egg picked at random weighs {{ mass }} g. Treating this measurement as exact, what is the probability that
      an older hen laid it?
    answer: P(older | W == mass)

  - id: free-throw-beta
    tags: [updating, conjugate-priors]
    params:
      a: {from: 4, to: 12}
      b: {from: 3, to: 8}
      shots: {from: 15, to: 30}
      made: {from: ceil(shots * 0.4), to: floor(shots * 0.9)}
    variables:
      theta: {label: her probability of making a free throw, beta: {a: a, b: b}}
      K: {label: the number of throws that she makes, binomial: {n: shots, p: theta}}
      Next: {label: the number that she makes in one more throw, bernoulli: {p: theta}}
    text: |
      A basketball player makes each free throw with an unknown probability $\theta$. Given $\theta$, her throws
      are independent. Her coach's prior for $\theta$ is Beta($\alpha$, $\beta$) with $\alpha = {{ a }}$ and
      $\beta = {{ b }}$, whose density is proportional to $\theta^{\alpha - 1} (1 - \theta)^{\beta - 1}$.

      She takes {{ shots }} free throws and makes {{ made }} of them. The posterior is again a beta distribution.
    parts:
      - id: alpha
        text: What is the posterior's parameter $\alpha$?
        answer: parameter(theta, 'a' | K == made)
        as: count
        mistakes:
          all-trials-added:
            value: a + shots
            feedback: Only the throws that she made are added to $\alpha$.
          exponent-for-parameter:
            value: a + made - 1
            feedback: That is the exponent of $\theta$ in the posterior density. The parameter is one more.
      - id: beta
        text: What is the posterior's parameter $\beta$?
        answer: parameter(theta, 'b' | K == made)
        as: count
      - text: Given these results, what is the coach's probability that she makes her next free throw?
        answer: P(Next == 1 | K == made)
        digits: 3
        mistakes:
          posterior-mode:
            value: mode(theta | K == made)
            feedback: That is the posterior's mode. The probability of a success on the next throw is its mean.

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
    variables:
      lambda: {label: the mean number of faults in a month, gamma: {shape: shape, rate: rate}}
      X: {label: the number of faults in a month, poisson: {mean: lambda}}
      S: {label: the number of faults in five months, sum: {of: X, n: 5}}
    text: |
      The number of lift faults in a month at a hospital is Poisson with an unknown mean $\lambda$. Given $\lambda$,
      the months are independent. An engineer's prior for $\lambda$ is a gamma distribution with shape
      $\alpha = {{ shape }}$ and rate $\beta = {{ rate }}$, whose density is proportional to
      $\lambda^{\alpha - 1} e^{-\beta \lambda}$.

      In the next five months there are {{ first }}, {{ second }}, {{ third }}, {{ fourth }} and {{ fifth }} faults.
    parts:
      - text: What is the posterior mean of $\lambda$?
        answer: E(lambda | S == faults)
        mistakes:
          one-period:
            value: (shape + faults) / (rate + 1)
            feedback: The rate grows by 1 for each month observed, so by 5 here.
      - text: What is the posterior standard deviation of $\lambda$?
        answer: SD(lambda | S == faults)
        mistakes:
          poisson-sd:
            value: sqrt(E(lambda | S == faults))
            feedback: That is the standard deviation of a Poisson count with this mean. The posterior of $\lambda$ is gamma.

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
      - text: What is the probability that this driver claims again in year 2?
        answer: P(second | first)

  - id: loaded-die-verdict
    tags: [updating, binomial-evidence]
    population: dice
    params:
      dice: {from: 3, to: 14}
      loaded_rate: {from: 0.35, to: 0.6, step: 0.05}
      rolls: {from: 6, to: 11}
      sixes: {from: 3, to: 5}
    require:
      - abs(P(loaded | K == sixes) - 1/2) > 0.05
    events:
      die: {loaded: loaded die, fair: fair die}
    given:
      P(loaded): 1 / dice
    variables:
      K: {label: the number of sixes, binomial: {n: rolls, p: loaded_rate if loaded else 1/6}}
    text: |
      A magician's bag holds {{ dice }} six-sided dice that look alike. One is loaded, and shows a six with
      probability {{ loaded_rate }}. The others are fair. You take a die at random and roll it {{ rolls }} times.
      Given the die, the rolls are independent. You get exactly {{ sixes }} sixes.

      True or false: your die is now more likely to be loaded than fair.
    type: true-false
    answer: P(loaded | K == sixes) > 1/2
