// The pages: a student's paper, its solutions, the key, or a trial of some content.
#import "document.typ": blocks, inlines, settings

#let data = json("data.json")
#let (page-width, page-height) = if settings.paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }
#let margin = if data.kind == "key" { 14mm } else { 22mm }
#let rule = 0.5pt + luma(110)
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
#set page(
  width: page-width, height: page-height, margin: (x: margin, top: margin - 2mm, bottom: margin + 2mm),
  footer: context {
    set text(size: calc.min(0.85 * settings.size, 13) * 1pt)
    // Read here and not from `data`, so that all papers share a style and Typst reuses their layouts.
    let (note, numbering) = json("footer.json")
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

#let titled(name, note) = block(
  sticky: true, width: 100%, stroke: (bottom: rule), inset: (bottom: 0.4em), below: 0.75em,
  grid(columns: (1fr, auto), column-gutter: 1em, heading(name), note),
)

#let opening(question) = titled(question.title, question.points) + blocks(question.text)

#let masthead() = {
  align(center, text(size: 0.95em, title(data.title)))
  v(0.5em)
}

#let lettered(choices, columns) = grid(
  columns: (auto, 1fr) * columns, column-gutter: 0.5em, row-gutter: 0.75em,
  ..choices.map(((letter, choice)) => (strong(letter), inlines(choice))).flatten(),
)

#let part-text(part) = {
  if part.label == "" { blocks(part.text) } else {
    block(above: 1.3em, grid(
      columns: (1.9em, 1fr, auto),
      strong(part.label), blocks(part.text), pad(left: 1em, text(size: 0.92em, part.points)),
    ))
  }
  if part.choices != () { block(inset: (left: 1.9em), above: 1.1em, lettered(part.choices, part.columns)) }
}

#let answer-room(part) = {
  if part.written {
    block(sticky: true, emph(part.instruction))
    for _ in range(part.space) { block(width: 100%, height: 2em, spacing: 0pt, stroke: (bottom: rule)) }
    return
  }
  // A few lines at a time, so that much room can run over pages.
  for lines in range(part.space).chunks(4) { block(height: lines.len() * 1.5em, spacing: 0pt) }
  let instruction = text(size: 0.92em, emph(part.instruction))
  let is-large = settings.size > 16
  if is-large { block(sticky: true, instruction) }
  block(breakable: false, grid(
    columns: (1fr, auto, auto), column-gutter: 0.7em, align: horizon,
    if not is-large { instruction },
    strong(part.answer),
    block(width: if part.choices == () { calc.min(7.5 * settings.size, 180) * 1pt } else { 4.5em }, height: 2.2em, stroke: 0.7pt),
  ))
}

#let paper() = {
  masthead()
  block(width: 100%, stroke: (y: 0.8pt), inset: (y: 0.8em), {
    let blank = box(width: 1fr, height: 1.4em, stroke: (bottom: rule))
    let fact((name, value)) = [#strong(name) #h(0.3em) #if value == none { blank } else { value }]
    grid(
      columns: if settings.size > 16 { 1fr } else { (3fr, 2fr) },
      column-gutter: 1.5em, row-gutter: 0.9em, align: bottom, ..data.details.slice(0, 2).map(fact),
    )
    data.details.slice(2).map(detail => box(fact(detail))).join([#h(2em) ])
  })
  let instructions = [#blocks(data.instructions)]
  instructions
  for (index, question) in data.questions.enumerate() {
    let under = if index == 0 { instructions }
    together(question.tall, under: under, above: 1.7em, for (at, part) in question.parts.enumerate() {
      let body = if at == 0 { opening(question) } + part-text(part) + answer-room(part)
      let may-split = question.tall and question.parts.len() > 1
      if may-split { together(true, body, under: if at == 0 { under }, above: 1.2em) } else { body }
    })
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

#(paper: paper, solutions: solutions, key: key, trial: () => blocks(data.content)).at(data.kind)()
