// The pages: a student's paper, its solutions, the key, feedback, or a trial of some content.
#import "document.typ": blocks, frame, inlines, rule, settings, spot, titled, unit

#let data = json("data.json")
#let (page-width, page-height) = if settings.paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }
#let margin = if data.kind == "key" { 14mm } else { 22mm }
#let lift = if data.kind == "paper" { -1mm } else { 2mm } // a paper's text starts below its top code
// The math font has the letters of some other scripts, but doesn't join them as those scripts require.
#let math-font = (name: "New Computer Modern Math", covers: regex("[^\u{0590}-\u{1cff}]"))
#let fonts = ("Libertinus Serif", ..settings.fonts, math-font, ..settings.installed)

#set document(title: data.title, date: none)
#set text(font: fonts, fallback: false, size: settings.size * 1pt, lang: settings.lang, region: settings.region)
#set text(dir: if data.at("rtl", default: false) { rtl } else { ltr })
#set par(spacing: 0.9em, leading: 0.6em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#show math.equation: set text(font: ("New Computer Modern Math", ..fonts))
#show raw: set text(font: ("DejaVu Sans Mono", ..fonts))
#show heading: set text(size: settings.size * 1pt)

// The top left corner is left free for a staple.
#let corner-codes() = context {
  // Read here and not from `data`, like the footer.
  let (edge, size, pictures) = json("codes.json")
  if here().page() > pictures.len() { return }
  let code = image(bytes(pictures.at(here().page() - 1)), format: "svg", width: size * 1mm)
  for (corner, x, y) in ((top + right, -1, 1), (bottom + left, 1, -1), (bottom + right, -1, -1)) {
    place(corner, dx: x * edge * 1mm, dy: y * edge * 1mm, code)
  }
}

#set page(
  background: if data.kind == "paper" { corner-codes() },
  header: if data.kind == "paper" {
    context if here().page() > 1 { block(height: 11pt, clip: true, align(top, text(size: 9pt, json("footer.json").at(2)))) }
  },
  width: page-width, height: page-height, margin: (x: margin, top: margin - lift, bottom: margin + lift),
  footer: context {
    set text(size: calc.min(0.85 * settings.size, 13) * 1pt)
    // Read here and not from `data`, so that all papers share a style and Typst reuses their layouts.
    let (note, numbering, _) = json("footer.json")
    note
    h(1fr)
    if numbering != none {
      numbering.replace("{page}", str(here().page())).replace("{pages}", str(counter(page).final().first()))
    }
  },
)

// Keeps its body on one page, unless no page could hold it, or moving it would leave the first page nearly
// empty. `under` is given for what opens the first page: the content between it and the heading.
#let together(may-be-tall, body, under: none, ..spacing) = {
  let kept(breakable) = block(breakable: breakable, width: 100%, ..spacing, body)
  if not may-be-tall { return kept(false) }
  let room = page-height - 2 * margin
  let height(content) = measure(content, width: page-width - 2 * margin).height
  context kept((under != none and height(under) < room / 3) or height(body) > room)
}

#let opening(question, start: none) = titled(question.title, start + question.points) + blocks(question.text)

#let masthead() = {
  align(center, text(size: 0.95em, title(data.title)))
  v(0.5em)
}

#let lettered(choices, columns) = grid(
  columns: (auto, 1fr) * columns, column-gutter: 0.5em, row-gutter: 0.75em,
  ..choices.map(((letter, choice)) => (strong(letter), inlines(choice))).flatten(),
)

#let part-text(part, start: none) = {
  if part.label == "" { blocks(part.text) } else {
    block(above: 1.3em, grid(
      columns: (1.9em, 1fr, auto),
      start + strong(part.label), blocks(part.text), pad(left: 1em, text(size: 0.92em, part.points)),
    ))
  }
  if part.choices != () { block(inset: (left: 1.9em), above: 1.1em, lettered(part.choices, part.columns)) }
}

#let answer-room(part) = {
  if part.written {
    block(sticky: true, emph(part.instruction))
    for line in range(part.space) {
      let end = if line == part.space - 1 { spot(part.number, "end") }
      block(width: 100%, height: 2em, spacing: 0pt, stroke: (bottom: rule), end)
    }
    return
  }
  // A few lines at a time, so that much room can run over pages.
  for lines in range(part.space).chunks(4) { block(height: lines.len() * 1.5em, spacing: 0pt) }
  let instruction = text(size: 0.92em, emph(part.instruction))
  if part.in-cell != none {
    block(instruction + h(0.5em) + strong(part.in-cell) + spot(part.number, "end"))
    return
  }
  let is-large = settings.size > 16
  if is-large { block(sticky: true, instruction) }
  let ticks = part.choices.map(((letter, _)) => (strong(letter.first()), frame(part.number, "tick", 1.3 * unit, 1.3 * unit)))
  block(breakable: false, grid(
    columns: (1fr, auto, auto), column-gutter: if ticks == () { 0.7em } else { 1.4em }, align: horizon,
    if not is-large { instruction },
    strong(part.answer),
    if ticks == () { frame(part.number, "frame", 9.5 * unit, 2.6 * unit, holds: part.scale) } else {
      let columns = calc.min(ticks.len(), if settings.size > 24 { 3 } else if is-large { 4 } else { 6 })
      pad(y: 0.45 * unit, grid(
        columns: 2 * columns, column-gutter: (0.4 * unit, 1.3 * unit) * columns, row-gutter: unit, align: horizon,
        ..ticks.flatten(),
      ))
    },
  ))
}

// Where the boxes came to lie, as a `Form`. Asking Typst afterwards would lay the paper out a second time.
#let form() = context {
  let spots = query(<spot>).map(one => {
    let (page, x, y) = one.location().position()
    (..one.value, page: page, x: calc.round(x.mm(), digits: 2), y: calc.round(y.mm(), digits: 2))
  })
  set document(keywords: json.encode((paper: data.paper, spots: spots), pretty: false))
}

#let paper() = {
  form()
  masthead()
  block(width: 100%, stroke: (y: 0.8pt), inset: (y: 0.8em), {
    let blank = box(width: 1fr, height: 1.4em, stroke: (bottom: rule))
    let fact((name, value)) = [#strong(name) #h(0.3em) #if value == none { blank } else { value }]
    let (name, id) = data.details.slice(0, 2)
    let is-shared = id.last() == none
    grid(
      columns: if settings.size > 16 { 1fr } else { (3fr, if is-shared { auto } else { 2fr }) },
      column-gutter: 1.5em, row-gutter: 0.9em, align: bottom,
      fact(name),
      if is-shared { grid(columns: 2, column-gutter: 0.7em, strong(id.first()), frame("id", "frame", 50mm, 10mm, holds: "id")) } else { fact(id) },
    )
    data.details.slice(2).map(detail => box(fact(detail))).join([#h(2em) ])
  })
  let instructions = [#blocks(data.instructions) #text(size: 0.92em, emph(data.how))]
  instructions
  for (index, question) in data.questions.enumerate() {
    let under = if index == 0 { instructions }
    together(question.tall, under: under, above: 1.7em, for (at, part) in question.parts.enumerate() {
      let start = spot(part.number, "start")
      let asked = if at == 0 { opening(question, start: start) + part-text(part) } else { part-text(part, start: start) }
      let body = asked + answer-room(part)
      let may-split = question.tall and question.parts.len() > 1
      if may-split { together(true, body, under: if at == 0 { under }, above: 1.2em) } else { body }
    })
  }
  // These pages have codes but no spots, which tells the scanner to pass over them.
  for lookup in data.tables {
    pagebreak()
    titled(lookup.title, none)
    set text(size: 0.9em)
    emph(lookup.note)
    parbreak()
    blocks(lookup.body)
  }
}

#let solutions() = {
  masthead()
  align(center, data.subtitle)
  for (index, question) in data.questions.enumerate() {
    for (at, part) in question.parts.enumerate() {
      let asked = if at == 0 { opening(question) } + part-text(part)
      let under = if index == 0 and at == 0 { [] }
      together(question.tall, under: under, sticky: true, above: if at == 0 { 1.7em } else { 1.3em }, asked)
      block(sticky: part.solution != (), width: 100%, fill: luma(235), inset: 0.5em, strong(part.key))
      blocks(part.solution)
    }
  }
}

#let key() = {
  masthead()
  data.legend
  set text(size: 0.82em)
  set par(leading: 0.45em)
  columns(if settings.size > 14 { 1 } else { 2 }, gutter: 6mm, for (name, rows) in data.papers {
    block(breakable: rows.len() * settings.size > 200, above: 1.1em, {
      block(sticky: true, width: 100%, fill: luma(230), inset: 0.35em, below: 0.5em, strong(name))
      // Answers without notes share a line.
      par(hanging-indent: 3em, for (at, (number, answer, notes)) in rows.enumerate() {
        if at > 0 { if notes == "" and rows.at(at - 1).last() == "" [#h(1.5em) ] else { linebreak() + h(-3em) } }
        box(box(width: 2em, number) + strong(answer))
        if notes != "" { h(0.8em) + notes }
      })
    })
  })
}

#let feedback() = masthead() + include "feedback.typ"

#(paper: paper, solutions: solutions, key: key, feedback: feedback, trial: () => blocks(data.content)).at(data.kind)()
