// A student's feedback, from the data that reports/feedback_pdf.py makes.
#import "document.typ": blocks, fitted, inlines, rule, titled

#let data = json("data.json")
#let tones = (right: rgb("17692f"), partial: rgb("805300"), wrong: rgb("b01e1e"), neutral: luma(85))
#let wash(tone) = tones.at(tone).lighten(93%)
#let barred(colour, body, ..more) = block(
  width: 100%, stroke: (if data.rtl { (right: 2.5pt + colour) } else { (left: 2.5pt + colour) }), inset: (x: 0.8em, y: 0.6em), ..more, body,
)
#let linked(address, words) = if address == "" { words } else { link(address, underline(words)) }
#let tag((tone, words)) = h(0.6em) + box(
  fill: wash(tone), stroke: 0.5pt + tones.at(tone), radius: 0.6em, inset: (x: 0.5em), outset: (y: 0.25em),
  text(size: 0.8em, fill: tones.at(tone), words),
)

// Typst takes a pixel for a point. A third of that is 70% of the size on paper.
#let cutting(name) = context {
  let width = measure(image(name)).width / 3
  block(fitted(box(stroke: rule, image(name, width: width, alt: data.answer))))
}

#let marked(part) = {
  if part.labelled { block(above: 1.3em, sticky: true, heading(level: 2, part.number)) }
  blocks(part.text)
  if part.choices != () {
    pad(x: 0.5em, grid(
      columns: (auto, 1fr), column-gutter: 0.7em, row-gutter: 0.8em,
      ..part.choices.map(((letter, choice, tags)) => (strong(letter), inlines(choice) + tags.map(tag).join())).flatten(),
    ))
  }
  barred(tones.at(part.tone), fill: wash(part.tone), breakable: part.tall, {
    block(sticky: part.tall, text(fill: tones.at(part.tone), grid(
      columns: (1fr, auto), column-gutter: 1em, strong(part.verdict), strong(part.score),
    )))
    part.pictures.map(cutting).join()
    blocks(part.remarks)
  })
  if part.solution != () { barred(luma(200), blocks(part.solution)) }
}

#block(width: 100%, stroke: (y: 0.8pt), inset: (y: 0.8em), {
  data.details.map(((name, value)) => box[#strong(name) #h(0.3em) #value]).join([#h(2em) ])
})
#if data.reason != () { block(width: 100%, fill: luma(240), inset: 0.6em, blocks(data.reason)) }
#par(leading: 0.35em, for part in data.questions.map(question => question.parts).flatten() {
  box(width: 5.6em, fill: wash(part.tone), stroke: (bottom: 1.5pt + tones.at(part.tone)), inset: (y: 0.45em), {
    set text(fill: tones.at(part.tone))
    align(center, stack(spacing: 0.45em, strong(part.number), text(size: 0.85em, part.score)))
  })
  [ ]
})
#emph(data.notice)

#if data.advice != none {
  let advice = data.advice
  v(0.7em)
  titled(advice.title, none)
  if advice.topics != () {
    par(advice.weakest)
    list(..advice.topics.map(topic => linked(..topic)))
  }
  if advice.page != none { par(linked(..advice.page)) }
  blocks(advice.command)
}

#for question in data.questions {
  v(0.9em)
  titled(question.title, none)
  blocks(question.text)
  question.parts.map(marked).join()
}

#for (name, title) in data.scans {
  page(margin: (x: 10mm, top: 10mm, bottom: 18mm), {
    titled(title, none)
    block(width: 100%, height: 1fr, image(name, width: 100%, height: 100%, fit: "contain", alt: title))
  })
}
