# Written without sight of how choices are generated. guessing.py scores these, but trains nothing on them.
title: A first course in probability
questions:
  - id: streaming-homes
    params: {a: {from: 45%, to: 65%, step: 1%}, b: {from: 25%, to: 40%, step: 1%}, c: {from: 12%, to: 22%, step: 1%}}
    events: {video: pays for video, music: pays for music}
    given: {P(video): a, P(music): b, P(video and music): c}
    text: In one town, {{ a }} of homes pay for video streaming, {{ b }} for music streaming, and {{ c }} for both.
    parts:
      - {text: 'Find the probability that a random home pays for at least one.', answer: P(video or music)}
      - {text: 'Find the probability that it pays for video but not music.', answer: P(video and not music)}

  - id: union-given
    params: {a: {from: 0.35, to: 0.55, step: 0.01}, b: {from: 0.4, to: 0.6, step: 0.05}, u: {from: 0.65, to: 0.85, step: 0.01}}
    require: [a + b - u >= 0.05]
    events: {A: A occurs, B: B occurs}
    given: {P(A): a, P(B): b, P(A or B): u}
    text: Suppose that $P(A) = {{ a }}$, $P(B) = {{ b }}$ and $P(A \cup B) = {{ u }}$.
    parts:
      - {text: 'Find $P(A \cap B)$.', answer: P(A and B)}
      - {text: 'Find $P(A \mid B)$.', answer: P(A | B)}

  - id: two-pumps
    params: {a: {from: 0.8, to: 0.97, step: 0.01}, b: {from: 0.7, to: 0.9, step: 0.05}}
    events: {main: the main pump starts, spare: the spare pump starts}
    given: {P(main): a, P(spare): b}
    assume: independence
    text: In a flood, a cellar's two pumps start independently, with probabilities {{ a }} and {{ b }}.
    parts:
      - {text: 'How likely is it that both start?', answer: P(main and spare)}
      - {text: 'How likely is it that at least one starts?', answer: P(main or spare)}
      - {text: 'How likely is it that exactly one starts?', answer: P((main and not spare) or (spare and not main))}

  - id: ways-to-pay
    params: {a: {from: 40%, to: 55%, step: 1%}, b: {from: 15%, to: 30%, step: 1%}}
    events: {pay: {card: pays by card, phone: pays by phone, cash: pays in cash}}
    given: {P(card): a, P(phone): b}
    text: At a bakery, {{ a }} of customers pay by card, {{ b }} by phone, and the rest in cash.
    parts:
      - {text: 'What percentage pay in cash?', answer: P(cash), as: percent}
      - {text: 'What percentage of those who do not pay in cash use a phone?', answer: P(phone | not cash), as: percent}

  - id: job-interviews
    params: {a: [1/5, 1/4, 1/3, 2/5, 3/8, 1/2], b: [1/6, 2/7, 3/10, 3/5, 2/3, 3/4]}
    events: {called: is interviewed, hired: is offered a job}
    given: {P(called): a, P(hired | called): b, P(hired | not called): 0}
    text: A firm interviews {{ a }} of its applicants, and offers jobs to {{ b }} of those interviewed and to nobody else.
    parts:
      - {text: 'Find the probability that an applicant is offered a job.', answer: P(hired)}
      - {text: 'An applicant got no offer. Find the probability that she was interviewed.', answer: P(called | not hired)}

  - id: ferry-times
    params: {d: {from: 0.8, to: 0.92, step: 0.01}, a: {from: 0.76, to: 0.86, step: 0.01}, both: {from: 0.7, to: 0.78, step: 0.01}}
    require: [both < a, d + a - both < 1]
    events: {leaves: leaves on time, arrives: arrives on time}
    given: {P(leaves): d, P(arrives): a, P(leaves and arrives): both}
    text: A ferry leaves on time with probability {{ d }}, arrives on time with probability {{ a }}, and does both with probability {{ both }}.
    parts:
      - {text: 'It left on time. How likely is it to arrive on time?', answer: P(arrives | leaves)}
      - {text: 'It left late. How likely is it to arrive on time?', answer: P(arrives | not leaves)}

  - id: language-classes
    params: {n: [80, 100, 120, 150], s: {from: 30, to: 48}, f: {from: 20, to: 35}, b: {from: 6, to: 15}}
    events: {spanish: takes Spanish, french: takes French}
    given: {P(spanish): s / n, P(french): f / n, P(spanish and french): b / n}
    text: Of {{ n }} pupils, {{ s }} take Spanish, {{ f }} take French, and {{ b }} take both. One is picked at random.
    parts:
      - {text: 'Find the probability that the pupil takes neither.', answer: P(not spanish and not french)}
      - {text: 'Given that the pupil takes French, find the probability of taking Spanish.', answer: P(spanish | french)}

  - id: gym-renewals
    params: {a: {from: 60, to: 120}, b: {from: 15, to: 40}, c: {from: 50, to: 100}, d: {from: 55, to: 110}}
    events: {classes: [took classes, took no classes], renewed: [renewed, left]}
    counts: {rows: classes, columns: renewed, cells: [[a, b], [c, d]]}
    text: "A gym recorded who renewed last year. One of these members is picked at random.\n\n{{ table }}"
    parts:
      - {text: 'Find the probability that the member renewed.', answer: P(renewed)}
      - {text: 'Find the probability that a member who took classes renewed.', answer: P(renewed | classes)}
      - {text: 'Find the probability that the member took classes or renewed.', answer: P(classes or renewed)}

  - id: tram-poll
    params: {a: {from: 90, to: 150}, b: {from: 30, to: 60}, c: {from: 70, to: 120}, d: {from: 60, to: 110}, f: {from: 20, to: 45}, g: {from: 50, to: 90}}
    events: {home: {centre: centre, suburb: suburbs, village: villages}, favours: [in favour, against]}
    counts: {rows: home, columns: favours, cells: [[a, b], [c, d], [f, g]]}
    text: "Residents were asked about a new tram line.\n\n{{ table }}"
    parts:
      - {text: 'What percentage of those in favour live in the suburbs?', answer: P(suburb | favours), as: percent}
      - {text: 'What percentage of all those asked are villagers who are against?', answer: P(village and not favours), as: percent}

  - id: grafted-trees
    params: {a: {from: 30, to: 60}, b: {from: 5, to: 18}, c: {from: 20, to: 45}, d: {from: 15, to: 35}}
    events: {spring: [grafted in spring, grafted in summer], took: [took, failed]}
    counts: {rows: spring, columns: took, cells: [[a, b], [c, d]]}
    text: "An orchard kept a record of its grafts.\n\n{{ table(hide=[not spring and not took]) }}"
    parts:
      - {text: 'How many summer grafts failed?', answer: N(not spring and not took)}
      - {text: 'Find the probability that a failed graft was made in summer.', answer: P(not spring | not took)}

  - id: strep-swab
    events: {strep: [has strep, has no strep], pos: [swab positive, swab negative]}
    counts: {rows: strep, columns: pos, cells: [[102, 18], [19, 361]]}
    text: "A rapid swab was tried on 500 children with sore throats.\n\n{{ table }}"
    parts:
      - {text: 'Find its sensitivity.', answer: P(pos | strep)}
      - {text: 'Find its specificity.', answer: P(not pos | not strep)}
      - {text: 'Find its positive predictive value.', answer: P(strep | pos)}

  - id: helmet-study
    params: {a: {from: 12, to: 30}, b: {from: 130, to: 220}, c: {from: 40, to: 75}, d: {from: 100, to: 180}}
    events: {helmet: [helmet, no helmet], hurt: [head injury, no head injury]}
    counts: {rows: helmet, columns: hurt, cells: [[a, b], [c, d]]}
    text: "A hospital classified the cyclists that it treated.\n\n{{ table }}"
    parts:
      - {text: 'Find the odds of a head injury for a cyclist with no helmet.', answer: odds(hurt | not helmet)}
      - {text: 'Find the relative risk of a head injury, no helmet against helmet.', answer: P(hurt | not helmet) / P(hurt | helmet), as: number}

  - id: three-couriers
    params: {a: {from: 35%, to: 55%, step: 5%}, b: {from: 20%, to: 35%, step: 5%}, x: {from: 2%, to: 5%, step: 1%}, y: {from: 6%, to: 9%, step: 1%}, z: {from: 10%, to: 16%, step: 1%}}
    events: {firm: {arrow: sent by Arrow, bolt: sent by Bolt, comet: sent by Comet}, late: is late}
    given: {P(arrow): a, P(bolt): b, P(late | arrow): x, P(late | bolt): y, P(late | comet): z}
    text: A shop sends {{ a }} of parcels by Arrow, {{ b }} by Bolt and the rest by Comet. They deliver {{ x }}, {{ y }} and {{ z }} late, respectively.
    parts:
      - {text: 'How likely is a parcel to be late?', answer: P(late)}
      - {text: 'A parcel is late. How likely is it that Comet carried it?', answer: P(comet | late)}

  - id: second-serve
    params: {f: {from: 0.55, to: 0.72, step: 0.01}, a: {from: 0.66, to: 0.82, step: 0.01}, b: {from: 0.4, to: 0.55, step: 0.01}}
    events: {good: the first serve is in, wins: she wins the point}
    given: {P(good): f, P(wins | good): a, P(wins | not good): b}
    text: |
      A player's first serve is in with probability {{ f }}. She then wins the point with probability {{ a }},
      and otherwise with probability {{ b }}. How likely is she to win a point on her serve?
    answer: P(wins)

  - id: biscuit-jars
    params: {p: [1/2, 1/3, 2/3, 1/4], a: {from: 5, to: 10}, b: {from: 2, to: 6}, c: {from: 2, to: 5}, d: {from: 6, to: 11}}
    events: {tall: [the tall jar, the short jar], ginger: [ginger, plain]}
    given: {P(tall): p, P(ginger | tall): a / (a + b), P(ginger | not tall): c / (c + d)}
    text: |
      A tall jar holds {{ a }} ginger and {{ b }} plain biscuits, and a short one {{ c }} ginger and {{ d }} plain.
      Omar picks the tall jar with probability {{ p }}, otherwise the short one, and takes a biscuit at random.
    parts:
      - {text: 'Find the probability that it is ginger.', answer: P(ginger)}
      - {text: 'It is ginger. Find the probability that it came from the tall jar.', answer: P(tall | ginger)}

  - id: young-drivers
    params: {s: {from: 12%, to: 30%, step: 1%}, a: {from: 14%, to: 25%, step: 1%}, b: {from: 4%, to: 9%, step: 1%}}
    events: {young: is under 25, claim: makes a claim}
    given: {P(young): s, P(claim | young): a, P(claim | not young): b}
    text: Of an insurer's drivers, {{ s }} are under 25. In a year, {{ a }} of them make a claim, as do {{ b }} of the others.
    parts:
      - {text: 'What percentage of drivers are under 25 and make a claim?', answer: P(young and claim), as: percent}
      - {text: 'What percentage of drivers make a claim?', answer: P(claim), as: percent}
      - {text: 'What percentage of claimants are under 25?', answer: P(young | claim), as: percent}

  - id: coeliac-screen
    params: {p: {from: 0.5%, to: 3%, step: 0.1%}, se: {from: 88%, to: 98%, step: 1%}, sp: {from: 90%, to: 98%, step: 1%}}
    events: {ill: has coeliac disease, pos: tests positive}
    given: {P(ill): p, P(pos | ill): se, P(not pos | not ill): sp}
    text: A clinic finds coeliac disease in {{ p }} of its patients. A blood test has sensitivity {{ se }} and specificity {{ sp }}.
    parts:
      - {text: 'How likely is a patient to test positive?', answer: P(pos)}
      - {text: 'How likely is a patient who tests positive to have the disease?', answer: P(ill | pos)}

  - id: weld-scan
    params: {p: {from: 0.08, to: 0.25, step: 0.01}, h: {from: 0.7, to: 0.9, step: 0.05}, f: {from: 0.03, to: 0.12, step: 0.01}}
    events: {crack: is cracked, flag: is flagged}
    given: {P(crack): p, P(flag | crack): h, P(flag | not crack): f}
    text: |
      A weld on an old pipeline is cracked with probability {{ p }}. A scan flags a cracked weld with probability {{ h }},
      and a sound one with probability {{ f }}. A weld is not flagged. How likely is it to be cracked anyway?
    answer: P(crack | not flag)

  - id: knew-or-guessed
    params: {k: {from: 0.4, to: 0.85, step: 0.01}, m: [3, 4, 5]}
    events: {knows: knows the answer, right: answers correctly}
    given: {P(knows): k, P(right | knows): 1, P(right | not knows): 1 / m}
    text: A contestant knows an answer with probability {{ k }}. Otherwise he guesses at random among {{ m }} options.
    parts:
      - {text: 'How likely is he to answer correctly?', answer: P(right)}
      - {text: 'He answers correctly. How likely is it that he guessed?', answer: P(not knows | right)}

  - id: remote-workers
    params: {s: {from: 25%, to: 45%, step: 5%}, a: {from: 70%, to: 88%, step: 2%}, t: {from: 52%, to: 66%, step: 1%}}
    events: {remote: works remotely, happy: is satisfied}
    given: {P(remote): s, P(happy | remote): a, P(happy): t}
    text: At a company, {{ s }} of staff work remotely. Overall {{ t }} of staff are satisfied, but {{ a }} of remote staff are.
    parts:
      - {text: 'Find the probability that a satisfied employee works remotely.', answer: P(remote | happy)}
      - {text: 'Find the probability that an employee who is not remote is satisfied.', answer: P(happy | not remote)}

  - id: card-alerts
    params: {n: [10000, 20000, 50000], p: [1%, 2%, 3%], h: {from: 80%, to: 95%, step: 5%}, f: {from: 2%, to: 7%, step: 1%}}
    events: {fraud: is fraudulent, alert: raises an alert}
    given: {P(fraud): p, P(alert | fraud): h, P(alert | not fraud): f}
    text: Of {{ n }} online payments, {{ p }} are fraudulent. A filter raises an alert on {{ h }} of those and on {{ f }} of the rest.
    parts:
      - {text: 'How many false alerts are there?', answer: n * P(alert and not fraud), as: count}
      - {text: 'What percentage of alerts are false?', answer: P(not fraud | alert), as: percent}

  - id: regatta-odds
    params: {a: [5, 7, 9, 11, 13], b: [2, 3, 4], p: {from: 0.1, to: 0.45, step: 0.05}}
    text: At a regatta, the odds against the Heron winning are {{ a }} to {{ b }}. The Otter wins with probability {{ p }}.
    require: [b / (a + b) + p < 1]
    parts:
      - {text: 'Find the probability that the Heron wins.', answer: b / (a + b), as: probability}
      - {text: 'Find the odds in favour of the Otter.', answer: p / (1 - p), as: odds}

  - id: phishing-link
    params: {p: {from: 5%, to: 25%, step: 5%}, a: {from: 50%, to: 80%, step: 5%}, b: [2%, 4%, 5%, 8%, 10%]}
    events: {phish: is phishing, link: has a shortened link}
    given: {P(phish): p, P(link | phish): a, P(link | not phish): b}
    text: At an office, {{ p }} of emails are phishing. Shortened links appear in {{ a }} of those and {{ b }} of the others.
    parts:
      - {text: 'Find the Bayes factor that a shortened link gives for phishing.', answer: bayes_factor(phish | link)}
      - {text: 'Find the odds that an email with such a link is phishing.', answer: odds(phish | link)}

  - id: oil-survey
    params: {k: {from: 4, to: 19}, lr: {from: 2.5, to: 12, step: 0.5}}
    text: The odds that a site holds oil are 1 to {{ k }}. A survey's result is {{ lr }} times as likely with oil as without.
    parts:
      - {id: post, text: 'Find the posterior odds of oil.', answer: lr / k, as: odds}
      - {text: 'Find the posterior probability of oil.', answer: post / (1 + post), as: probability}

  - id: herd-retest
    params: {p: {from: 1%, to: 6%, step: 1%}, h: {from: 80%, to: 95%, step: 1%}, f: {from: 3%, to: 10%, step: 1%}}
    events: {ill: is infected, t1: the first test is positive, t2: the second test is positive}
    given: {P(ill): p, P(t1 | ill): h, P(t1 | not ill): f, P(t2 | ill): h, P(t2 | not ill): f}
    assume: independence
    text: |
      In a flock, {{ p }} of sheep are infected. A test is positive for {{ h }} of infected sheep and {{ f }} of healthy ones.
      Repeats are independent given the sheep's state.
    parts:
      - {text: 'How likely is infection after one positive test?', answer: P(ill | t1)}
      - {text: 'How likely is it after two positive tests?', answer: P(ill | t1 and t2)}

  - id: two-appraisers
    params: {p: {from: 0.1, to: 0.4, step: 0.05}, a: {from: 0.8, to: 0.95, step: 0.05}, b: {from: 0.05, to: 0.15, step: 0.01}, c: {from: 0.6, to: 0.8, step: 0.05}, d: {from: 0.1, to: 0.25, step: 0.05}}
    events: {fake: is a fake, ana: Ana rejects it, ben: Ben rejects it}
    given: {P(fake): p, P(ana | fake): a, P(ana | not fake): b, P(ben | fake): c, P(ben | not fake): d}
    assume: independence
    text: |
      A vase is fake with probability {{ p }}. Ana rejects a fake with probability {{ a }} and a real vase with probability {{ b }}.
      For Ben these are {{ c }} and {{ d }}. Given the truth about the vase, they judge independently.
    parts:
      - {text: 'How likely is it that both reject it?', answer: P(ana and ben)}
      - {text: 'Ana rejects it and Ben does not. How likely is it to be fake?', answer: P(fake | ana and not ben)}

  - id: trick-coin
    params: {n: {from: 4, to: 15}, q: [2/3, 3/4, 4/5, 9/10]}
    events: {bent: the coin is biased, h1: heads first, h2: heads second}
    given: {P(bent): 1 / n, P(h1 | bent): q, P(h2 | bent): q, P(h1 | not bent): 1/2, P(h2 | not bent): 1/2}
    assume: independence
    text: Of {{ n }} coins, one lands heads with probability {{ q }} and the rest are fair. You pick one at random and toss it twice.
    parts:
      - {text: 'The first toss is heads. How likely is heads on the second?', answer: P(h2 | h1)}
      - {text: 'Both are heads. How likely is the coin to be the biased one?', answer: P(bent | h1 and h2)}

  - id: choir-committee
    params: {s: {from: 6, to: 11}, t: {from: 4, to: 8}, k: [3, 4, 5]}
    text: A choir of {{ s }} sopranos and {{ t }} tenors picks {{ k }} singers for a committee.
    parts:
      - {text: 'How many committees are possible?', answer: 'choose(s + t, k)', as: count}
      - {text: 'How many have exactly two tenors?', answer: 'choose(t, 2) * choose(s, k - 2)', as: count}

  - id: locker-codes
    params: {n: {from: 6, to: 12}, k: [3, 4, 5]}
    text: A locker code is a sequence of {{ k }} presses on a pad with {{ n }} keys.
    parts:
      - {text: 'How many codes are there, if keys may repeat?', answer: n ^ k, as: count}
      - {text: 'How likely is a random code to repeat no key?', answer: factorial(n) / factorial(n - k) / n ^ k, as: probability}

  - id: flat-batteries
    params: {n: {from: 12, to: 24}, d: {from: 3, to: 6}, k: [3, 4]}
    text: A drawer holds {{ n }} batteries, of which {{ d }} are flat. You take {{ k }} at random.
    parts:
      - {text: 'How likely is it that none is flat?', answer: 'choose(n - d, k) / choose(n, k)', as: probability}
      - {text: 'How likely is it that exactly one is flat?', answer: 'd * choose(n - d, k - 1) / choose(n, k)', as: probability}

  - id: tennessee
    text: The nine letters of TENNESSEE are arranged in a row.
    parts:
      - {text: 'How many different arrangements are there?', answer: factorial(9) / (factorial(4) * 2 * 2), as: count}
      - {text: 'How many have all four Es together?', answer: factorial(6) / (2 * 2), as: count}

  - id: aurora-nights
    params: {p: {from: 12%, to: 35%, step: 1%}, n: {from: 3, to: 8}}
    text: At a lodge, the aurora appears on {{ p }} of nights, independently. You stay {{ n }} nights.
    parts:
      - {text: 'How likely are you to see it at least once?', answer: 1 - (1 - p) ^ n, as: probability}
      - {text: 'What is the shortest stay, in nights, that gives at least a 95% chance?', answer: ceil(log(0.05) / log(1 - p)), as: count}

  - id: film-prizes
    params: {n: {from: 8, to: 25}}
    text: |
      A festival shows {{ n }} short films. In how many ways can first, second and third prizes go to three different films?
    answer: n * (n - 1) * (n - 2)
    as: count

  - id: shelf-neighbours
    params: {n: {from: 6, to: 14}, k: [2, 3]}
    text: |
      You shelve {{ n }} different books in random order. How likely is it that the {{ k }} atlases among them stand together?
    answer: factorial(k) * factorial(n - k + 1) / factorial(n)
    as: probability

  - id: penalty-kicks
    params: {n: {from: 8, to: 14}, p: {from: 0.6, to: 0.85, step: 0.01}, k: {from: n - 4, to: n - 2}}
    variables: {X: {label: the number of goals, binomial: {n: n, p: p}}}
    text: A striker takes {{ n }} penalties, and scores each with probability {{ p }}, independently.
    parts:
      - {text: 'How likely is she to score exactly {{ k }}?', answer: P(X == k)}
      - {text: 'How likely is she to score at least {{ k }}?', answer: P(X >= k)}
      - {text: 'Find the variance of the number of goals.', answer: Var(X)}

  - id: lifeboat-calls
    params: {m: {from: 1.5, to: 4.5, step: 0.1}, k: {from: 1, to: 5}}
    variables: {X: {poisson: {mean: m}}, Y: {poisson: {mean: 2 * m}}}
    text: Calls to a lifeboat station follow a Poisson process, at {{ m }} a week on average.
    parts:
      - {text: 'How likely is it that a week brings exactly {{ k }}?', answer: P(X == k)}
      - {text: 'How likely is it that two weeks bring more than 4?', answer: P(Y > 4)}

  - id: egg-weights
    params: {m: {from: 56, to: 63}, s: {from: 3, to: 6, step: 0.5}, c: {from: 64, to: 69}, q: [5%, 10%, 20%, 25%]}
    require: [(c - m) / s < 2.8]
    variables: {W: {normal: {mean: m, sd: s}}}
    text: A farm's eggs have normal weights, with mean {{ m }} g and standard deviation {{ s }} g.
    parts:
      - {text: 'How likely is an egg to weigh over {{ c }} g?', answer: P(W > c)}
      - {text: 'Below what weight, in grams, are the lightest {{ q }}?', answer: 'quantile(W, q)'}

  - id: kayak-hire
    params: {a: {from: 0.1, to: 0.25, step: 0.05}, b: {from: 0.2, to: 0.4, step: 0.05}, c: {from: 0.15, to: 0.3, step: 0.05}, fee: {from: 20, to: 45, step: 5}, cost: {from: 8, to: 16}}
    variables: {X: {table: {0: a, 1: b, 2: c, 3: rest}}}
    text: "A stall hires out X kayaks in an hour.\n\n{{ table(X) }}"
    parts:
      - {text: 'Find the mean of X.', answer: E(X)}
      - {text: 'Find the standard deviation of X.', answer: SD(X)}
      - {text: 'Each hire brings {{ fee }} euros, and an hour costs {{ cost }} euros. Find the expected hourly profit.', answer: E(fee * X - cost)}

  - id: dice-total
    variables: {A: {integers: {from: 1, to: 6}}, B: {integers: {from: 1, to: 6}}}
    text: Two fair dice are rolled.
    parts:
      - {text: 'How likely is a total of at least 9?', answer: P(A + B >= 9)}
      - {text: 'The total is at least 9. How likely is a double?', answer: P(A == B | A + B >= 9)}

  - id: door-to-door
    params: {p: {from: 8%, to: 30%, step: 1%}, k: {from: 3, to: 7}}
    variables: {X: {geometric: {p: p, counting: trials}}}
    text: A fundraiser gets a donation at {{ p }} of doors, independently.
    parts:
      - {text: 'How likely is the first donation to come at door number {{ k }}?', answer: P(X == k)}
      - {text: 'Find the expected number of doors up to and including the first donation.', answer: E(X)}

  - id: helpline-wait
    params: {m: {from: 4, to: 12}, t: {from: 3, to: 15}}
    variables: {T: {exponential: {mean: m}}}
    text: |
      The wait on a helpline is exponential with mean {{ m }} minutes. How likely is it to be under {{ t }} minutes?
    answer: P(T < t)

  - id: commute-interval
    params: {n: [25, 36, 40, 50, 64, 100], xbar: {from: 24, to: 38, step: 0.1}, s: {from: 6, to: 14}}
    text: A random sample of {{ n }} commutes has mean {{ xbar }} minutes. The population standard deviation is {{ s }} minutes.
    parts:
      - {id: se, text: 'Find the standard error of the mean.', answer: s / sqrt(n), as: number}
      - {text: 'Find the upper end of a 95% confidence interval, using z = 1.96.', answer: xbar + 1.96 * se, as: number}

  - id: trial-signups
    params: {a: {from: 2, to: 5}, b: {from: 3, to: 9}, n: {from: 20, to: 50}, k: {from: 5, to: 16}}
    variables: {theta: {beta: {a: a, b: b}}, K: {binomial: {n: n, p: theta}}}
    text: Your prior for the share of trial users who subscribe is Beta({{ a }}, {{ b }}). Then {{ k }} of {{ n }} subscribe.
    parts:
      - {text: 'Find the second parameter of the posterior.', answer: "parameter(theta, 'b' | K == k)"}
      - {text: 'Find the posterior mean.', answer: E(theta | K == k)}

  - id: lift-faults
    params: {a: {from: 2, to: 6}, b: {from: 1, to: 3}, t: {from: 4, to: 12}, k: {from: 7, to: 25}}
    variables: {lam: {gamma: {shape: a, rate: b}}, K: {poisson: {mean: t * lam}}}
    text: |
      Faults in a tower's lifts are Poisson. The monthly rate has a gamma prior with shape {{ a }} and rate {{ b }}.
      There are {{ k }} faults in {{ t }} months. Find the posterior mean of the monthly rate.
    answer: E(lam | K == k)

  - id: lake-depth
    params: {m: {from: 40, to: 50}, s: {from: 4, to: 8}, r: [1.5, 2, 2.5, 3], x: {from: 35, to: 58}}
    require: [x != m]
    variables: {mu: {normal: {mean: m, sd: s}}, Y: {normal: {mean: mu, sd: r}}}
    text: |
      Your prior for a lake's depth is normal, with mean {{ m }} m and standard deviation {{ s }} m.
      An unbiased sonar, whose error is normal with standard deviation {{ r }} m, reads {{ x }} m.
    parts:
      - {text: 'Find the posterior mean.', answer: E(mu | Y == x)}
      - {text: 'Find the posterior standard deviation.', answer: SD(mu | Y == x)}
