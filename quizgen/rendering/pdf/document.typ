// Sets the nodes that nodes.py makes.
#import "math.typ": row

#let settings = json(bytes(sys.inputs.settings))
#let rule = 0.5pt + luma(110)
#let tallest-figure = 180mm
#let unit = calc.clamp(settings.size, 11, 18) * 1pt // of the boxes for answers

// Notes a place, for the scanner: see `Spot`.
#let spot(number, kind, ..size) = [#metadata((number: number, kind: kind, ..size.named()))<spot>]

#let frame(number, kind, width, height, ..more) = block(width: width, height: height, stroke: 0.7pt, place(
  top + left, spot(number, kind, width: calc.round(width.mm(), digits: 2), height: calc.round(height.mm(), digits: 2), ..more),
))

// The scanner needs clear paper around a frame.
#let answer-cell(mark, number, scale) = pad(bottom: 2mm, stack(
  spacing: 2mm, align(start, strong(mark)), frame(number, "frame", 6.5 * unit, 2.6 * unit, holds: scale),
))

#let titled(name, note) = block(
  sticky: true, width: 100%, stroke: (bottom: rule), inset: (bottom: 0.4em), below: 0.75em,
  grid(columns: (1fr, auto), column-gutter: 1em, heading(name), note),
)

// Shrinks what is too wide or too tall for the page.
#let fitted(body) = layout(room => {
  let size = measure(body)
  let factor = calc.min(1, room.width / calc.max(size.width, 1pt), tallest-figure / calc.max(size.height, 1pt))
  if factor == 1 { body } else { scale(factor * 100%, reflow: true, box(width: size.width, body)) }
})

#let long-formula(pieces, display) = for (alt, items) in pieces {
  let piece = math.equation(alt: alt, if display { math.display(row(items)) } else { row(items) })
  context if measure(piece).width > 130mm { box(fitted(box(piece))) } else { piece }
  [ ]
}

#let inlines(nodes) = {
  []
  for node in nodes {
    if type(node) == str {
      [#node]
      continue
    }
    let kind = node.first()
    if kind == "math" { math.equation(alt: node.at(1), row(node.at(2))) }
    else if kind == "strong" { strong(inlines(node.at(1))) }
    else if kind == "emph" { emph(inlines(node.at(1))) }
    else if kind == "ltr" { box(text(dir: ltr, inlines(node.at(1)))) }
    else if kind == "code" { raw(node.at(1)) }
    else if kind == "break" { linebreak() }
    else if kind == "image" { box(fitted(image(node.at(1), alt: node.at(2)))) }
    else if kind == "answer" { answer-cell(..node.slice(1)) }
    else if kind == "long" { long-formula(node.at(1), false) }
    else { box(fitted(math.equation(alt: node.at(1), block: true, row(node.at(2))))) }
  }
}

#let data-table(rows, letters, row-headers, totals, narrowest) = {
  let sides = (l: left, c: center, r: right)
  let body = table(
    columns: letters.len(),
    align: letters.clusters().map(letter => sides.at(letter) + horizon),
    stroke: none,
    inset: (x: 0.6em, y: 0.42em),
    table.hline(stroke: 0.8pt),
    table.header(..rows.first().map(cell => strong(inlines(cell)))),
    table.hline(stroke: 0.4pt),
    ..if row-headers and letters.len() > 1 { (table.vline(x: 1, stroke: 0.4pt),) },
    ..if totals { (table.hline(y: rows.len() - 1, stroke: 0.4pt),) },
    ..rows.slice(1).map(cells => cells.map(inlines)).flatten(),
    table.hline(stroke: 0.8pt),
  )
  // Smaller type, unlike scaling, leaves a long table free to run over pages.
  let breakable = narrowest != none or rows.len() * settings.size > 180
  block(width: 100%, spacing: 1.1em, breakable: breakable, align(center, if narrowest == none { body } else {
    layout(room => text(size: calc.min(1, room.width / (narrowest.sum() * text.size)) * 1em, body))
  }))
}

#let blocks(nodes) = for node in nodes {
  let kind = node.first()
  if kind == "par" {
    inlines(node.at(1))
    parbreak()
  }
  else if kind == "steps" {
    let (_, lead, steps) = node
    par(hanging-indent: 1.6em, leading: 0.68em, {
      if lead == none { h(1.6em) } else { inlines(lead) + linebreak() }
      steps.map(step => h(-0.9em) + [•] + h(0.55em) + inlines(step)).join(linebreak())
    })
  }
  else if kind == "display" {
    let (_, alt, items, is-long) = node
    let equation = math.equation(alt: alt, block: true, row(items))
    if is-long { align(center, fitted(equation)) } else { equation }
  }
  else if kind == "long" {
    align(center, text(dir: ltr, par(leading: 1em, long-formula(node.at(1), true))))
  }
  else if kind == "turned" {
    block(width: 100%, text(dir: if node.at(2) { rtl } else { ltr }, par(inlines(node.at(1)))))
  }
  else if kind == "table" { data-table(..node.slice(1)) }
  else if kind == "figure" {
    let (_, svg, alt, ems) = node
    align(center, fitted(image(bytes(svg), format: "svg", alt: alt, width: ems * 1em)))
  }
  else if kind == "heading" { block(sticky: true, strong(inlines(node.at(1)))) }
  else if kind == "code-block" { raw(node.at(1), block: true) }
  else if kind == "quote" { quote(block: true, blocks(node.at(1))) }
  else if kind == "list" {
    let items = node.at(1).map(item => [#blocks(item)])
    if node.at(2) == none { list(..items) } else { enum(start: node.at(2), ..items) }
  }
}
