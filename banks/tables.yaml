title: Contingency tables
questions:
  - id: flu-shot-table
    tags: [tables, marginal, joint, conditional]
    params:
      shot_flu: {from: 12, to: 35, step: 1}
      shot_well: {from: 180, to: 320, step: 1}
      unprotected_flu: {from: 45, to: 90, step: 1}
      unprotected_well: {from: 160, to: 300, step: 1}
    events:
      shot: [had a flu shot, had no flu shot]
      flu: [caught flu, did not catch flu]
    counts:
      rows: shot
      columns: flu
      cells: [[shot_flu, shot_well], [unprotected_flu, unprotected_well]]
    text: |
      At the end of a winter, a company recorded which of its employees had had a flu shot and which had
      caught flu.

      {{ table }}

      One employee is picked at random.
    parts:
      - text: What is the probability that they caught flu?
        answer: P(flu)
      - text: What is the probability that they both had a flu shot and caught flu?
        answer: P(shot and flu)
      - text: Given that they had a flu shot, what is the probability that they caught flu?
        answer: P(flu | shot)

  - id: late-parcel-table
    tags: [tables, conditional]
    params:
      van_late: {from: 25, to: 70, step: 1}
      van_prompt: {from: 200, to: 380, step: 1}
      bike_late: {from: 12, to: 40, step: 1}
      bike_prompt: {from: 90, to: 180, step: 1}
      post_late: {from: 35, to: 90, step: 1}
      post_prompt: {from: 120, to: 260, step: 1}
      carrier:
        - {event: van, how: by van}
        - {event: bike, how: by bike}
        - {event: post, how: by post}
    events:
      route: {van: sent by van, bike: sent by bike, post: sent by post}
      late: [arrived late, arrived on time]
    counts:
      rows: route
      columns: late
      cells: [[van_late, van_prompt], [bike_late, bike_prompt], [post_late, post_prompt]]
    text: |
      A bookshop sends each parcel in one of three ways. The table counts last month's parcels.

      {{ table }}

      One of the parcels that arrived late is picked at random. What is the probability that it was sent
      {{ carrier.how }}?
    answer: P(carrier.event | late)
    type: choice

  - id: clubs-table
    tags: [tables, union]
    params:
      both: {from: 25, to: 70, step: 1}
      only_sport: {from: 80, to: 160, step: 1}
      only_music: {from: 40, to: 110, step: 1}
      neither: {from: 120, to: 260, step: 1}
    events:
      sport: [plays a sport, plays no sport]
      music: [plays an instrument, plays no instrument]
    counts:
      rows: sport
      columns: music
      cells: [[both, only_sport], [only_music, neither]]
    text: |
      A school asked all its pupils whether they play a sport and whether they play an instrument.

      {{ table }}

      One pupil is picked at random. What is the probability that they play a sport, an instrument, or both?
    answer: P(sport or music)
